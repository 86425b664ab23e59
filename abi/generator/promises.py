"""What programs may rely on, one fact to a line.

abi/released/VERSION.txt holds the facts that were new in that release. All of them must still
follow from the description.
"""

from __future__ import annotations

import re
from pathlib import Path
from typing import Iterator, Union

from .model import (Abi, Alias, Callback, Constant, Enum, Function, Item, Object, Opaque, Signature,
                    Struct, Type)


def spell(kind: Union[Type, Signature]) -> str:
    if isinstance(kind, Type):
        return str(kind)
    types = [str(parameter.type) for parameter in kind.parameters] + ["..."] * kind.variadic
    return f"{kind.result}({', '.join(types)})"


def function_facts(function: Function) -> Iterator[str]:
    yield f"{function.name} is {spell(function.signature)}"
    for place, parameter in enumerate(function.signature.parameters, start=1):
        if parameter.nullable:
            yield f"{function.name} takes NULL as argument {place}"
    # Any Torch7 call may reach an error handler.
    if function.name.startswith("thc_") and not function.blocks:
        yield f"{function.name} never blocks"


def struct_facts(struct: Struct) -> Iterator[str]:
    if not struct.growable:
        yield f"{struct.name} has {struct.size} bytes"
    for field in struct.fields:
        # A reserved field is there to be given a meaning.
        if field.name != "reserved":
            length = f"[{field.length}]" if field.length else ""
            yield f"{struct.name}.{field.name} is {spell(field.type)}{length} at {field.offset}"


def facts(item: Item) -> Iterator[str]:
    if isinstance(item, Function):
        yield from function_facts(item)
    elif isinstance(item, Struct):
        yield from struct_facts(item)
    elif isinstance(item, Enum):
        yield from (f"{value.name} is {item.name} {value.value}" for value in item.values)
    elif isinstance(item, Constant):
        yield f"{item.name} is {'the version' if item.name == 'THC_VERSION' else item.value}"
    elif isinstance(item, Callback):
        yield f"{item.name} points to {spell(item.signature)}"
    elif isinstance(item, (Alias, Object)):
        yield f"{item.name} is {item.type}"
    elif isinstance(item, Opaque):
        yield f"{item.name} is a handle"
    else:
        text = "\n".join(item.lines)
        private = ("THC_LANES", "THC_VECTOR", "THC_VECTORS")
        macros = re.findall(r"#define (\w+)", text)
        yield from (f"{name} is a macro" for name in macros if name not in private)
        for lane, names in re.findall(r"^THC_VECTORS\((\w+), (.*)\);", text, re.MULTILINE):
            yield f"{names} are vectors of {lane}"


def described(abi: Abi) -> set[str]:
    return {f"{topic.header}: {fact}"
            for topic in abi.whole.topics for item in topic.items for fact in facts(item)}


def released(folder: Path) -> set[str]:
    return {line for path in folder.glob("*.txt")
            for line in path.read_text(encoding="utf-8").splitlines()}


def record(abi: Abi, folder: Path) -> None:
    """Adds the facts that no release has yet to the file of the description's version."""
    number = next(item.value for item in abi.native.all(Constant) if item.name == "THC_VERSION")
    path = folder / f"{number // 1000000}.{number // 1000 % 1000}.{number % 1000}.txt"
    if new := sorted(described(abi) - released(folder)):
        with path.open("a", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in new)
