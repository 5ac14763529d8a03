"""Reads the declarations of the header that tools/header writes. Anything that it does not know is an error."""

import re
from dataclasses import dataclass, field

DOC = r"\s*(?:/\*\*(?P<doc>(?:(?!\*/).)*)\*/\s*)?"
CONSTANT = re.compile(DOC + r"#define (?P<name>\w+) (?P<value>[^\n]+)", re.S)
STRUCT = re.compile(DOC + r"typedef struct (?P<name>\w+) \{(?P<body>.*?)\n\} \w+;", re.S)
ALIAS = re.compile(DOC + r"typedef (?P<type>u?int\d+_t) (?P<name>\w+);", re.S)
CALLBACK = re.compile(DOC + r"typedef [\w *]+?(?P<name>\w+)\([^;]*\);", re.S)
FUNCTION = re.compile(DOC + r"(?P<result>\w[\w *]*?)(?P<name>m3\w+)\((?P<parameters>[^;{]*)\);", re.S)
FIELD = re.compile(DOC + r"(?P<text>[^;]+);", re.S)
VARIABLE = re.compile(r"(?P<const>const )?(?P<base>\w+) ?(?P<stars>\**) ?(?P<name>\w*)(?:\[(?P<n>\w+)\])?")
# Null ids are `default` in C#. The opaque world and the one inline function have hand-written twins.
SKIPPED = re.compile(
    DOC + r"(?:/\*(?!\*).*?\*/|#ifdef __cplusplus.*?#endif[^\n]*|#define M3_WATER_H|#(?:if|endif|include)[^\n]*"
    r"|typedef struct \w+ \w+;|static const [^;]*;|static inline .*?\n\})",
    re.S,
)


@dataclass(frozen=True)
class Variable:
    """A field, a parameter or a result."""

    name: str
    base: str
    stars: int = 0
    is_const: bool = False
    length: str | None = None
    doc: str = ""


@dataclass(frozen=True)
class Constant:
    name: str
    value: str
    doc: str


@dataclass(frozen=True)
class Struct:
    name: str
    fields: list[Variable]
    doc: str


@dataclass(frozen=True)
class Function:
    name: str
    result: Variable
    parameters: list[Variable]
    doc: str


@dataclass
class Header:
    constants: list[Constant] = field(default_factory=list)
    structs: list[Struct] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    # The base type of each typedef; "callback" for a function type.
    aliases: dict[str, str] = field(default_factory=dict)


def parse(text: str) -> Header:
    header = Header()
    text = text.rstrip()
    at = 0
    while at < len(text):
        if found := SKIPPED.match(text, at):
            pass
        elif found := CONSTANT.match(text, at):
            header.constants.append(Constant(found["name"], found["value"].strip("()"), doc_of(found)))
        elif found := STRUCT.match(text, at):
            fields = [header_field(header, item) for item in FIELD.finditer(found["body"])]
            header.structs.append(Struct(found["name"], fields, doc_of(found)))
        elif found := ALIAS.match(text, at):
            header.aliases[found["name"]] = found["type"]
        elif found := CALLBACK.match(text, at):
            header.aliases[found["name"]] = "callback"
        elif found := FUNCTION.match(text, at):
            parameters = [variable(header, item) for item in found["parameters"].split(",") if item != "void"]
            result = variable(header, found["result"])
            header.functions.append(Function(found["name"], result, parameters, doc_of(found)))
        else:
            raise ValueError(f"cannot read the header at: {text[at : at + 300].strip()}")
        at = found.end()
    return header


def doc_of(found: re.Match[str]) -> str:
    return "\n".join(re.sub(r"^\s*\*? *", "", line).rstrip() for line in (found["doc"] or "").strip().splitlines())


def header_field(header: Header, found: re.Match[str]) -> Variable:
    if pointer := re.search(r"\(\*(\w+)\)\(", found["text"]):
        return Variable(pointer[1], "callback", stars=1, doc=doc_of(found))
    return variable(header, found["text"], doc_of(found))


def variable(header: Header, text: str, doc: str = "") -> Variable:
    found = VARIABLE.fullmatch(" ".join(text.split()))
    if not found:
        raise ValueError(f"cannot read the declaration: {text.strip()}")
    base = header.aliases.get(found["base"], found["base"])
    base = "m3Result" if found["base"] == "m3Result" else base
    return Variable(found["name"], base, len(found["stars"]), bool(found["const"]), found["n"], doc)
