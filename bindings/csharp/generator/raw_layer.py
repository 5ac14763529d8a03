"""The constants, structs and imports, under their C names."""

import re
from dataclasses import replace

from c_header import Constant, Function, Header, Struct, Variable
from spelling import (
    block,
    capital,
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


def constants(header: Header) -> str:
    members = [constant(item) for item in header.constants if item.name.lower().startswith("m3_")]
    return source_file([block("public static partial class M3", spaced(members))])


def constant(item: Constant) -> list[str]:
    if re.fullmatch(r"-?\d+", item.value):
        kind = "int"
    elif re.fullmatch(r"0x[\da-f]+u", item.value):
        kind = "uint"
    elif number := re.fullmatch(r"-?[\d.]+(?:e-?\d+)?(f?)", item.value):
        kind = "float" if number[1] else "double"
    else:
        raise ValueError(f"{item.name} is not a plain number: {item.value}")
    return [*summary(item.doc), f"public const {kind} {item.name} = {item.value};"]


def imports(header: Header) -> str:
    return source_file([block("public static unsafe partial class Native", spaced(map(extern, header.functions)))])


def extern(function: Function) -> list[str]:
    # A bool passed by value is a byte: a one-byte struct would not be widened in its register as C expects.
    def passed(variable: Variable) -> str:
        return "byte" if is_bool(variable) else type_of(variable)

    parameters = ", ".join(f"{passed(item)} {name_of(item)}" for item in function.parameters)
    return [
        *summary(function.doc),
        "[DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]",
        f"public static extern {passed(function.result)} {function.name}({parameters});",
    ]


def structs(header: Header) -> str:
    defaults = {item.result.base: item for item in header.functions if item.name == "m3Default" + item.result.base[2:]}
    flat = (replace(item, fields=[flattened(header, variable) for variable in item.fields]) for item in header.structs)
    return source_file(struct(item, defaults.get(item.name)) for item in flat)


def flattened(header: Header, variable: Variable) -> Variable:
    """A fixed buffer holds only numbers, so an array of structs becomes one of their fields."""
    element = next((item for item in header.structs if item.name == variable.base), None)
    if not variable.length or not element:
        return variable
    (base,) = {item.base for item in element.fields}
    return replace(variable, base=base, length=str(int(variable.length) * len(element.fields)))


def struct(item: Struct, default: Function | None) -> list[str]:
    members = [field(variable) for variable in item.fields]
    if default:
        members.append([*summary(default.doc), f"public static {item.name} Default => Native.{default.name}();"])
    for pointer in (variable for variable in item.fields if variable.stars):
        members += accessors(item, pointer)
    opening = f"public unsafe partial struct {item.name}"
    if [variable.name for variable in item.fields] == ["index1", "generation"]:
        opening += f" : IEquatable<{item.name}>"
        members += id_members(item.name)
    # Unity's inspector shows and saves a struct that is Serializable.
    serializable = "" if any(variable.stars for variable in item.fields) else "Serializable, "
    return [
        *summary(item.doc),
        f"[{serializable}StructLayout(LayoutKind.Sequential)]",
        *block(opening, spaced(members)),
    ]


def field(variable: Variable) -> list[str]:
    is_hidden = variable.name.startswith("reserved")
    opening = [] if is_hidden else summary(variable.doc)
    access = "private" if is_hidden else "public"
    if variable.length:
        length = variable.length if variable.length.isdigit() else f"M3.{variable.length}"
        return [*opening, f"{access} fixed {type_of(variable)} {name_of(variable)}[{length}];"]
    return [*opening, f"{access} {type_of(variable)} {name_of(variable)};"]


def accessors(item: Struct, pointer: Variable) -> list[list[str]]:
    """Lets safe code read and set a pointer, where it is a text or has a count beside it."""
    name, title, element = name_of(pointer), capital(pointer.name), element_of(pointer)
    if pointer.base == "char":
        setter = f"public void Set{title}(Arena arena, string? text) => {name} = arena.Text(text);"
        return [[*summary(f"Points `{name}` at a copy in the arena."), setter]]
    counts = [
        count for count in item.fields if count.name in counts_for(pointer.name) or f"length of `{name}`" in count.doc
    ]
    if not counts:
        return []
    count, group = counts[0].name, items_per_count(counts[0])
    is_output = item.name.endswith("Events")
    # Not a ReadOnlySpan even for events: on Debian's Mono that cannot be indexed (see Spans.First).
    span = f"Span<{element}>"
    length = count if group == 1 else f"{group} * {count}"
    getter = [*summary(f"What `{name}` points to."), f"public readonly {span} {title} => new {span}({name}, {length});"]
    counted = "items.Length" if group == 1 else "Spans.Triangles(items.Length)"
    setter_lines = block(
        f"public void Set{title}(Arena arena, ReadOnlySpan<{element}> items)",
        [f"{count} = {counted};", f"{name} = arena.Copy(items);"],
    )
    doc = summary(f"Points `{name}` at a copy in the arena, and sets `{count}`.")
    return [getter] if is_output else [getter, [*doc, *setter_lines]]


def id_members(name: str) -> list[list[str]]:
    return [
        [*summary("Whether it names nothing, as `default` does."), "public readonly bool IsNull => index1 == 0;"],
        [f"public readonly bool Equals({name} other) => index1 == other.index1 && generation == other.generation;"],
        [f"public override readonly bool Equals(object? other) => other is {name} id && Equals(id);"],
        ["public override readonly int GetHashCode() => HashCode.Combine(index1, generation);"],
        [f"public static bool operator ==({name} a, {name} b) => a.Equals(b);"],
        [f"public static bool operator !=({name} a, {name} b) => !a.Equals(b);"],
    ]
