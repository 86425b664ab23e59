#!/usr/bin/env python3
"""Rewrites all that is generated from the description in abi/."""

import argparse
import sys
from pathlib import Path

from generator import (exports, generic_headers, haskell, headers, layouts, native_entries, parser,
                       promises, ruby, torch7_entries)
from generator.statements import DescriptionError

EMITTERS = (
    headers.emit,
    generic_headers.emit,
    exports.emit,
    layouts.emit,
    native_entries.emit,
    torch7_entries.emit,
    ruby.emit,
    haskell.emit,
)
ROOT = Path(__file__).resolve().parent.parent
RELEASED = ROOT / "abi" / "released"


def main() -> int:
    command = argparse.ArgumentParser(description=__doc__)
    mode = command.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="only fail if a file is stale")
    mode.add_argument("--record", action="store_true",
                      help="for a release: also record its new names in abi/released/")
    options = command.parse_args()
    try:
        abi = parser.load(ROOT / "abi")
        outputs = {name: text for emit in EMITTERS for name, text in emit(abi).items()}
    except DescriptionError as error:
        print(error, file=sys.stderr)
        return 2

    if broken := sorted(promises.released(RELEASED) - promises.described(abi)):
        print("Released programs rely on these, and they would no longer hold:", *broken,
              sep="\n  ", file=sys.stderr)
        return 1
    if options.record:
        promises.record(abi, RELEASED)

    status = 0
    for name, text in outputs.items():
        path = ROOT / name
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if options.check:
            print(f"{name} is stale: run abi/generate.py", file=sys.stderr)
            status = 1
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    return status


if __name__ == "__main__":
    sys.exit(main())
