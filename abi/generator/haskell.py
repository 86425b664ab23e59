"""Emits the raw modules of the Haskell package."""

from __future__ import annotations

import re
import textwrap
from typing import Iterable, Sequence, Union

from .model import (Abi, Alias, Callback, Constant, Doc, Enum, Field, Function, Object, Opaque,
                    Signature, Struct, Type)

FOLDER = "bindings/haskell/src/THC/Raw"
ELEMENTS = ("Byte", "Char", "Short", "Int", "Long", "Half", "Float", "Double")
PRIMITIVES = {
    "void": "()", "char": "CChar", "int": "CInt", "unsigned short": "CUShort", "float": "Float",
    "double": "Double", "size_t": "CSize", "ptrdiff_t": "CPtrdiff",
    **{f"int{bits}_t": f"Int{bits}" for bits in (8, 16, 32, 64)},
    **{f"uint{bits}_t": f"Word{bits}" for bits in (8, 16, 32, 64)},
}
# The spellings of hasktorch's bindings.
TORCH7_PRIMITIVES = PRIMITIVES | {
    "uint8_t": "CUChar", "int8_t": "CChar", "int16_t": "CShort", "int32_t": "CInt",
    "int64_t": "CLong", "uint64_t": "CULong", "float": "CFloat", "double": "CDouble",
}


def module(name: str, summary: str, imports: Iterable[str], body: Iterable[str]) -> dict[str, str]:
    head = [
        "-- Generated from abi/ by abi/generate.py. Do not edit.",
        "{-# OPTIONS_GHC -Wno-unused-imports #-}",
        "",
        f"-- | {summary}",
        f"module THC.Raw.{name} where",
        "",
        *(f"import {each}" for each in ("Foreign", "Foreign.C.Types", *imports)),
    ]
    return {f"{FOLDER}/{name.replace('.', '/')}.hs": "\n\n".join(["\n".join(head), *body]) + "\n"}


def documented(doc: Doc, declaration: str) -> str:
    escaped = re.sub(r"([/<>\"@'])", r"\\\1", " ".join(doc)).replace("`", "@")
    lines = textwrap.wrap(escaped, 100, initial_indent="-- | ", subsequent_indent="-- ")
    return "\n".join([*lines, declaration])


def grouped(text: str) -> str:
    return f"({text})" if " " in text else text


class Types:
    """Spells the C types of one surface."""

    def __init__(self, abi: Abi, primitives: dict[str, str]) -> None:
        self.names = dict(primitives)
        for topic in abi.whole.topics:
            named = (item for item in topic.items if isinstance(item, (Opaque, Struct, Alias)))
            self.names |= {item.name: f"C'{item.name}" for item in named}
        self.names |= {enum.name: "Int32" for enum in abi.whole.all(Enum)}
        for callback in abi.whole.all(Callback):
            self.names[callback.name] = self.of(callback.signature)

    def of(self, c_type: Union[Type, Signature]) -> str:
        if isinstance(c_type, Signature):
            return f"FunPtr ({self.function(c_type)})"
        if c_type.pointers == 0:
            return self.names[c_type.base]
        known = c_type.pointers > 1 or c_type.base in self.names
        return f"Ptr {grouped(self.of(c_type.pointee())) if known else '()'}"

    def function(self, signature: Signature) -> str:
        arguments = [self.of(parameter.type) for parameter in signature.parameters]
        return " -> ".join([*arguments, f"IO {grouped(self.of(signature.result))}"])


def constant(item: Constant, haskell_type: str) -> str:
    value = f"({item.value})" if item.value < 0 else item.value
    return documented(item.doc,
                      f"pattern {item.name} :: {haskell_type}\npattern {item.name} = {value}")


def record(struct: Struct, types: Types) -> str:
    """An array is a list, which `poke` cuts to the array's length."""
    def spelled(field: Field) -> str:
        return f"[{types.of(field.type)}]" if field.length else types.of(field.type)

    def peek(field: Field) -> str:
        if field.length:
            return f"peekArray {field.length} (plusPtr p {field.offset})"
        return f"peekByteOff p {field.offset}"

    def poke(field: Field) -> str:
        value = f"({struct.name}'{field.name} x)"
        if field.length:
            return f"pokeArray (plusPtr p {field.offset}) (take {field.length} {value})"
        return f"pokeByteOff p {field.offset} {value}"

    name = f"C'{struct.name}"
    fields = "\n  , ".join(
        f"{struct.name}'{each.name} :: {spelled(each)}" for each in struct.fields)
    return documented(struct.doc, "\n".join([
        f"data {name} = {name}\n  {{ {fields}\n  }}",
        "",
        f"instance Storable {name} where",
        f"  sizeOf _ = {struct.size}",
        "  alignment _ = 8",
        f"  peek p = {name}\n    <$> " + "\n    <*> ".join(map(peek, struct.fields)),
        "  poke p x = do\n    " + "\n    ".join(map(poke, struct.fields)),
    ]))


def type_module(abi: Abi, types: Types) -> dict[str, str]:
    body = [documented(each.doc, f"data C'{each.name}") for each in abi.whole.all(Opaque)]
    body += ["-- | The bits of a half-precision number.\ntype C'THHalf = CUShort"]
    body += [f"data C'{each.name}" for each in abi.torch7.all(Struct) if each.name != "THHalf"]
    body += [f"type C'{each.name} = {types.of(each.type)}" for each in abi.whole.all(Alias)]
    body += [record(each, types) for each in abi.native.all(Struct)]
    body += [constant(each, "(Eq a, Num a) => a") for each in abi.whole.all(Constant)]
    body += [constant(value, "Int32") for enum in abi.whole.all(Enum) for value in enum.values]
    return module("Types", "The types and constants of both C surfaces.", [], body)


def foreign(safety: str, symbol: str, name: str, haskell_type: str) -> str:
    return f'foreign import ccall {safety}"{symbol}"\n  {name} :: {haskell_type}'


def native_module(abi: Abi, types: Types) -> dict[str, str]:
    body = []
    for function in filter(importable, abi.native.all(Function)):
        waiting = "interruptible " if function.fallible else "safe "
        safety = waiting if function.blocks else "unsafe "
        signature = types.function(function.signature)
        declaration = foreign(safety, function.name, function.name, signature)
        body.append(documented(function.doc, declaration))
        if function.name.endswith("_release"):
            body.append(foreign("", f"&{function.name}", f"p_{function.name}",
                                types.of(function.signature)))
    return module("Native", "The native surface. Calls that cannot block are @unsafe@ imports.",
                  ["THC.Raw.Types"], body)


def torch7_imports(function: Function, name: str, types: Types, host: bool = False) -> list[str]:
    """All are safe imports, since any may call an error handler."""
    signature = types.function(function.signature)
    pointer = foreign("", f"&{function.name}", f"p_{name}", types.of(function.signature))
    if not host or signature.startswith("Ptr C'THCState"):
        return [foreign("safe ", function.name, f"c_{name}", signature), pointer]
    ignoring_state = f"c_{name} :: Ptr state -> {signature}\nc_{name} = const c_{name}_"
    return [foreign("safe ", function.name, f"c_{name}_", signature), ignoring_state, pointer]


def storage_module(functions: Sequence[Function], element: str, host: bool,
                   types: Types) -> dict[str, str]:
    prefix = f"TH{'' if host else 'C'}{element}Storage_"
    body = [
        line for function in functions if function.name.startswith(prefix)
        for line in torch7_imports(function, function.name.removeprefix(prefix), types, host)
    ]
    summary = f"The @{prefix}*@ functions and their addresses."
    if host:
        summary += " @c_f@ ignores a state; @c_f_@ takes none."
    return module(f"{'Host' if host else 'Device'}.{element}", summary, ["THC.Raw.Types"], body)


def importable(function: Function) -> bool:
    by_value = function.signature.result == Type("THDescBuff")
    return not (function.signature.variadic or by_value or function.throws)


def emit(abi: Abi) -> dict[str, str]:
    native, torch7 = Types(abi, PRIMITIVES), Types(abi, TORCH7_PRIMITIVES)
    functions = list(filter(importable, abi.torch7.all(Function)))
    general = [
        line for function in functions if "Storage_" not in function.name
        for line in torch7_imports(function, function.name, torch7)
    ]
    general += [foreign("", f"&{each.name}", f"p_{each.name}", f"Ptr {torch7.of(each.type)}")
                for each in abi.torch7.all(Object)]
    files = type_module(abi, native) | native_module(abi, native)
    files |= module("General", "The Torch7 surface apart from storages: state, streams, handlers.",
                    ["THC.Raw.Types"], general)
    for element in ELEMENTS:
        for host in (True, False):
            files |= storage_module(functions, element, host, torch7)
    return files
