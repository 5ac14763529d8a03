"""A method of World for each call that takes a world: m3Body_GetMass(world, body) is world.GetMass(body).

Pointers become `in`, `out`, strings and spans. One whose length the signature does not tell stays a pointer.
"""

from dataclasses import dataclass, field

from c_header import Function, Header, Variable
from spelling import (
    block,
    counts_for,
    element_of,
    is_bool,
    items_per_count,
    name_of,
    source_file,
    spaced,
    summary,
    type_of,
)

HAND_WRITTEN = {
    "m3CreateHeightFieldMeshShape",
    "m3CreateHeightFieldShape",
    "m3DestroyWorld",
    "m3Water_SetFlowMap",
    "m3Water_SetOceanGrid",
    "m3World_CheckSetBody",
    "m3World_ComputeClothForces",
    "m3World_ComputeFluidForces",
    "m3World_FindDisturbed",
    "m3World_PlaceBoats",
    "m3World_StartJournal",
    "m3World_StepBodySet",
    "m3World_StopJournal",
}
COUNTS = ["count", "capacity", "size", "byteCount"]


@dataclass
class Method:
    parameters: list[str] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    pins: list[str] = field(default_factory=list)
    # What is passed for each C parameter, by its name.
    arguments: dict[str, str] = field(default_factory=dict)
    returned: Variable | None = None

    def pin(self, pointer: Variable, declaration: str, address: str) -> None:
        self.parameters.append(f"{declaration} {name_of(pointer)}")
        self.pins.append(f"fixed ({element_of(pointer)}* {pointer.name}Pointer = {address})")
        self.arguments[pointer.name] = f"{pointer.name}Pointer"

    def pin_span(self, pointer: Variable) -> None:
        name, span = name_of(pointer), f"Span<{element_of(pointer)}>"
        if pointer.is_const:
            self.pin(pointer, f"ReadOnly{span}", f"&Spans.First({name})")
        else:
            self.pin(pointer, span, name)


def methods(header: Header) -> str:
    calls = [item for item in header.functions if item.parameters and item.parameters[0].base == "m3World"]
    members = [method(item) for item in calls if item.name not in HAND_WRITTEN]
    return source_file([block("public sealed unsafe partial class World", spaced(members))])


def method(function: Function) -> list[str]:
    plan = plan_method(function)
    arguments = ", ".join(["Handle", *(plan.arguments[item.name] for item in function.parameters[1:])])
    result, body = checked(function.result, f"Native.{function.name}({arguments})")
    if plan.returned:
        result = element_of(plan.returned)
        body = [f"{result} result = default;", *body, "return result;"]
    if plan.pins:
        body = [*plan.pins[:-1], *block(plan.pins[-1], body)]
    name = function.name.removeprefix("m3").split("_")[-1]
    opening = f"public {result} {name}({', '.join(plan.parameters)})"
    return [*summary(f"{function.doc}\nCalls `{function.name}`."), *block(opening, [*plan.before, *body])]


def checked(result: Variable, call: str) -> tuple[str, list[str]]:
    """The C# result type, and the statements that throw if the call is refused."""
    if result.base == "m3Result":
        return "void", [f"M3.Check({call});"]
    forget, check = "_ = Native.m3TakeLastError();", "M3.Check(Native.m3TakeLastError());"
    if type_of(result) == "void":
        return "void", [forget, f"{call};", check]
    kind, value = ("bool", f"{call} != 0") if is_bool(result) else (type_of(result), call)
    return kind, [forget, f"{kind} result = {value};", check, "return result;"]


def plan_method(function: Function) -> Method:
    plan = Method()
    parameters = function.parameters[1:]
    outputs = [item for item in parameters if is_output(item)]
    if function.result.base == "m3Result" and len(outputs) == 1:
        plan.returned = outputs[0]
        plan.arguments[outputs[0].name] = "&result"
    for item, following in zip(parameters, [*parameters[1:], None], strict=False):
        if item.name in plan.arguments:
            continue
        if item.base == "m3World":
            plan.parameters.append(f"World {item.name}")
            plan.arguments[item.name] = f"{item.name}.Handle"
        elif item.stars:
            plan_pointer(plan, item, following)
        else:
            plan.parameters.append(f"{'bool' if is_bool(item) else type_of(item)} {name_of(item)}")
            plan.arguments[item.name] = f"(byte)({name_of(item)} ? 1 : 0)" if is_bool(item) else name_of(item)
    return plan


def plan_pointer(plan: Method, item: Variable, following: Variable | None) -> None:
    name, element = name_of(item), element_of(item)
    count = following if following and following.name in COUNTS + counts_for(item.name) else None
    if item.base == "char" and item.is_const:
        plan.before.append(f"byte[] {item.name}Bytes = Spans.Terminated({name});")
        plan.pin(item, "string", f"{item.name}Bytes")
        if count:
            plan.arguments[count.name] = f"{item.name}Bytes.Length - 1"
    elif count:
        plan.pin_span(item)
        length = f"{name}.Length"
        plan.arguments[count.name] = length if items_per_count(count) == 1 else f"Spans.Triangles({length})"
    elif is_output(item):
        plan.before.append(f"{name} = default;")
        plan.pin(item, f"out {element}", f"&{name}")
    elif item.name.endswith("s") and "count" in plan.arguments:
        plan.before.append(f"Spans.Require({name}.Length, {plan.arguments['count']}, nameof({name}));")
        plan.pin_span(item)
    elif item.is_const and item.base.startswith("m3") and not item.name.endswith("s"):
        plan.pin(item, f"in {element}", f"&{name}")
    else:
        plan.parameters.append(f"{type_of(item)} {name}")
        plan.arguments[item.name] = name


def is_output(item: Variable) -> bool:
    return item.stars == 1 and not item.is_const and item.name.endswith("Out")
