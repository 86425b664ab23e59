"""Emits Torch7's THGenerate*.h and THCGenerate*.h.

A caller names a file in TH_GENERIC_FILE or THC_GENERIC_FILE, and includes one of these, which
includes that file once for each of its element types. So they have no include guard.
"""

from __future__ import annotations

from typing import Iterator, Sequence

from .c_text import comment, source_file
from .model import Abi, Struct

INTEGERS = ("Byte", "Char", "Short", "Int", "Long")
LARGEST = {"Byte": "UINT8_MAX", "Char": "INT8_MAX", "Short": "INT16_MAX", "Int": "INT32_MAX",
           "Long": "INT64_MAX", "Half": "TH_HALF_BITS_TO_LITERAL(TH_HALF_INF)", "Float": "FLT_MAX",
           "Double": "DBL_MAX"}
# Only cutorch counts Half among its floats.
FLOATS = {"TH": ("Float", "Double"), "THC": ("Half", "Float", "Double")}


def emit(abi: Abi) -> dict[str, str]:
    files = {}
    for prefix, floats in FLOATS.items():
        groups = {"AllTypes": INTEGERS + floats, "IntTypes": INTEGERS, "FloatTypes": floats,
                  **{f"{element}Type": (element,) for element in LARGEST}}
        for name, elements in groups.items():
            files[f"include/{prefix}/{prefix}Generate{name}.h"] = _header(abi, prefix, elements)
    return files


def _header(abi: Abi, prefix: str, elements: Sequence[str]) -> str:
    file = f"{prefix}_GENERIC_FILE"
    return source_file(
        "abi/",
        comment((f"Includes the file that {file} names once for each of: {', '.join(elements)}.",)),
        [f"#ifndef {file}", f'#error "Define {file} before including this header"', "#endif"],
        [f'#include "{prefix}General.h"', f'#include "{prefix}Half.h"'],
        *(_instance(file, _macros(abi, prefix, element)) for element in elements),
        [f"#undef {file}"],
    )


def _macros(abi: Abi, prefix: str, element: str) -> dict[str, str]:
    storage = next(each for each in abi.torch7.all(Struct) if each.name == f"TH{element}Storage")
    sums = {"Half": "float", "Float": "double" if prefix == "TH" else "float", "Double": "double"}
    macros = {"real": str(storage.fields[0].type).rstrip("*"),
              "accreal": sums.get(element, "int64_t"),
              "Real": element,
              f"{prefix}_REAL_IS_{element.upper()}": ""}
    if prefix == "THC":
        return macros | {"CReal": "Cuda" if element == "Float" else f"Cuda{element}"}
    widen, narrow = ("(accreal)", "(real)") if element != "Half" else ("TH_half2float",
                                                                       "TH_float2half")
    return macros | {"THInf": LARGEST[element],
                     "TH_CONVERT_REAL_TO_ACCREAL(value)": f"{widen}(value)",
                     "TH_CONVERT_ACCREAL_TO_REAL(value)": f"{narrow}(value)"}


def _instance(file: str, macros: dict[str, str]) -> Iterator[str]:
    yield from (f"#define {name} {text}".rstrip() for name, text in macros.items())
    yield f"#include {file}"
    yield from (f"#undef {name.partition('(')[0]}" for name in macros)
