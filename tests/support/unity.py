#!/usr/bin/env python3
"""Joins test files into a few translation units, which share the cost of Catch2's templates.

Meson's own unity build cannot, since private names repeat from file to file. Here each file gets a
namespace of its own.

Usage: unity.py UNIT... -- TEST_FILE...
"""

import re
import sys
from pathlib import Path

# TSan must see these, so the sanitizers suite compiles the unit that has them again.
SYNCHRONISES = re.compile(
    r"std::(atomic|latch|barrier|\w+_semaphore|future|promise|async|stop_token)")


def isolated(path: Path, namespace: str) -> str:
    text = path.read_text(encoding="utf-8")
    body, nested = re.subn(r"(?m)^(namespace thc\b[\w:]*) \{", rf"\1::{namespace} {{", text)
    if not nested:
        *_, last_include = re.finditer(r"^#include .*\n(#endif.*\n)*", text, re.M)
        end = last_include.end()
        body = f"{text[:end]}namespace {namespace} {{ {text[end:]}}}\n"
    macros = "".join(f"#undef {name}\n" for name in re.findall(r"^#define (\w+)", text, re.M))
    return f'#line 1 "{path}"\n{body}{macros}'


def main(units: list[Path], files: list[Path]) -> None:
    texts = [isolated(path, f"file_{number}") for number, path in enumerate(files)]
    others = [text for text in texts if not SYNCHRONISES.search(text)]
    groups = [[text for text in texts if SYNCHRONISES.search(text)]]
    n = len(units) - 1
    groups += [others[len(others) * k // n:len(others) * (k + 1) // n] for k in range(n)]
    for unit, group in zip(units, groups):
        # A unit that keeps its date is not compiled again.
        if not unit.exists() or unit.read_text(encoding="utf-8") != "".join(group):
            unit.write_text("".join(group), encoding="utf-8")


if __name__ == "__main__":
    paths = [Path(argument) for argument in sys.argv[1:]]
    divide = sys.argv.index("--") - 1
    main(paths[:divide], paths[divide + 1:])
