"""Emits the native surface for the Ruby gem, as FFI declarations and as a table for its C core."""

from __future__ import annotations

from typing import Iterator

from .model import (Abi, Alias, Callback, Constant, Enum, Function, Item, Opaque, Parameter,
                    Signature, Struct, Type)

FOLDER = "bindings/ruby/lib/thc"
PREAMBLE = ["# frozen_string_literal: true", "",
            "# Generated from abi/ by abi/generate.py. Do not edit.", ""]
SCALARS = {"void": "void", "char": "char", "int": "int", "float": "float", "double": "double",
           "size_t": "size_t",
           **{f"{sign}int{bits}_t": f"{sign}int{bits}" for sign in ("", "u")
              for bits in (8, 16, 32, 64)}}
LETTERS = {"int32": "i", "uint32": "l", "int64": "l", "uint64": "u", "size_t": "u", "float": "d",
           "double": "d", "pointer": "p"}


def emit(abi: Abi) -> dict[str, str]:
    declarations = _Declarations(abi)
    lines = [*PREAMBLE, "module THC", "  module Native"]
    for topic in abi.native.topics:
        if body := [line for item in topic.items for line in declarations.of(item)]:
            lines += [f"    {line}" for line in (f"# {topic.header}", *body)] + [""]
    lines[-1:] = ["  end", "end", ""]
    return {f"{FOLDER}/native.rb": "\n".join(lines), f"{FOLDER}/version.rb": _version(abi),
            "bindings/ruby/ext/thc/functions.inc": _function_table(abi, declarations.scalars)}


def _function_table(abi: Abi, scalars: dict[str, str]) -> str:
    """The functions that can fail, in the notation of ext/thc/call.c."""
    names = {function.name for function in abi.native.all(Function)}
    owned = {each.name for each in abi.native.all(Opaque) if f"{each.name}_release" in names}
    members = {"i": "integer", "l": "integer", "u": "integer", "d": "real"}

    def letter(parameter: Parameter) -> str:
        kind = parameter.type
        if parameter.out and kind.base in owned and kind.pointers == 2:
            return "n"
        if kind.pointers:
            return "s" if kind == Type("char", const=True, pointers=1) else "p"
        return LETTERS[scalars[kind.base]]

    rows, made = [], set()
    for function in abi.native.all(Function):
        if not function.fallible:
            continue
        parameters = function.signature.parameters
        letters = "".join(map(letter, parameters))
        release = "NULL"
        if "n" in letters:
            made.add(kind := parameters[letters.rindex("n")].type.base)
            release = f"release_{kind}"
        arguments = [f"a[{at}].{members.get(each, 'pointer')}" for at, each in enumerate(letters)]
        rows.append(f'FUNCTION({function.name}, "{letters}", {str(function.blocks).lower()}, '
                    f'{release}, {", ".join(arguments)})')
    return "\n".join(["// Generated from abi/ by abi/generate.py. Do not edit.",
                      *(f"OBJECT({kind})" for kind in sorted(made)), *rows, ""])


def _version(abi: Abi) -> str:
    number = next(each.value for each in abi.native.all(Constant) if each.name == "THC_VERSION")
    text = f"{number // 1000000}.{number // 1000 % 1000}.{number % 1000}"
    return "\n".join([*PREAMBLE, "module THC", "  # The version of this gem.",
                      f'  VERSION = "{text}"', "end", ""])


class _Declarations:
    def __init__(self, abi: Abi) -> None:
        self.scalars = {**SCALARS,
                        **{enum.name: "int32" for enum in abi.native.all(Enum)},
                        **{callback.name: "pointer" for callback in abi.native.all(Callback)}}
        self.scalars |= {alias.name: SCALARS[alias.type.base] for alias in abi.native.all(Alias)}
        self.structs = {struct.name: struct.name.removeprefix("thc_").title().replace("_", "")
                        for struct in abi.native.all(Struct)}

    def of(self, item: Item) -> Iterator[str]:
        if isinstance(item, Constant):
            yield f"{item.name} = {item.value}"
        elif isinstance(item, Enum):
            yield from (line for value in item.values for line in self.of(value))
        elif isinstance(item, Struct):
            yield from self._struct(item)
        elif isinstance(item, Function):
            parameters = ", ".join(self._passed(each.type) for each in item.signature.parameters)
            yield (f"function :{item.name}, [{parameters}], {self._passed(item.signature.result)}"
                   + (", blocks: true" if item.blocks else ""))

    def _struct(self, struct: Struct) -> Iterator[str]:
        parent = "Growable" if struct.growable else "FFI::Struct"
        yield f"class {self.structs[struct.name]} < {parent}"
        yield "  layout("
        for field in struct.fields:
            kind = ":pointer" if isinstance(field.type, Signature) else self._stored(field.type)
            kind = f"[{kind}, {field.length}]" if field.length else kind
            yield f"    :{field.name}, {kind}, {field.offset},"
        yield "  )"
        yield "end"

    def _passed(self, kind: Type) -> str:
        return ":string" if kind == Type("char", const=True, pointers=1) else self._stored(kind)

    def _stored(self, kind: Type) -> str:
        if kind.pointers:
            return ":pointer"
        return self.structs.get(kind.base) or f":{self.scalars[kind.base]}"
