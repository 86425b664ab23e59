"""Calls every described function with NULL, negative and huge values, one argument at a time.

Usage: bad_arguments.py LIBRARY [PATTERN]. Each function is a test. It fails if a call crashes or
hangs, or if a native one accepts a forbidden NULL. Fields of native structs count as arguments.
"""

from __future__ import annotations

import ctypes as c
import math
import mmap
import os
import re
import resource
import signal
import sys
import tempfile
import traceback
from pathlib import Path
from typing import Any, Iterator, NamedTuple

from described import ABI, FUNCTIONS, STRUCTS, Library, c_type, model
from valid_arguments import ValidArguments

# Lengths of the caller's own buffers, by function and parameter. A huge one is a lie that no
# library can see through, so they are only made negative.
LENGTHS = re.compile(
    r".*\.struct_size"
    r"|thc_storage_(gather|scatter) count"
    r"|thc_element_convert count"
    r"|thc_file_save (tensor|metadata)_count"
    r"|thc_array_apply call\.(operand|integer)_count"
    r"|thc_array_from_host rank"
    r"|thc_recording_finish count"
    r"|thc_function_\w+ arguments\.(count|steps)"
    r"|THLongStorage_infer\w+ (aRank|bRank|rank|count)"
)
TORCH7 = {function.name for function in ABI.torch7.all(model.Function)}
SECONDS_FOR_A_CALL = 120
# What became of a case.
ACCEPTED, REFUSED = 1, 2


class Case(NamedTuple):
    function: Any
    path: str = ""  # Of the bad argument, such as "tensor.rank". Empty if all are valid.
    value: Any = None
    must_refuse: bool = False

    def __str__(self) -> str:
        spoilt = f"{self.path} = {'NULL' if self.value is None else self.value}"
        return f"{self.function.name}({spoilt if self.path else 'all valid'})"


def bad_values(kind: Any, is_length: bool) -> list[Any]:
    scalar = c_type(kind)
    if scalar is c.c_void_p:
        return [None]
    if scalar in (c.c_float, c.c_double):
        return [-math.inf, math.nan, sys.float_info.max]
    top = 1 << (8 * c.sizeof(scalar) - 1)
    # Beside the extremes: one whose count of bytes wraps, and one that no memory holds.
    values = [0, -1, -top, top - 1] + ([1 << 62, 1 << 50] if top > 1 << 31 else [])
    return [value for value in values if scalar(value).value <= 0] if is_length else values


def spoilt(function: Any, path: str, kind: Any, out: bool) -> Iterator[tuple[str, Any]]:
    for value in bad_values(kind, bool(LENGTHS.fullmatch(f"{function.name} {path}"))):
        yield path, value
    if kind.pointers == 1 and kind.base in STRUCTS and kind.base.startswith("thc_"):
        for field in STRUCTS[kind.base].fields:
            if not out or field.name == "struct_size":
                yield from spoilt(function, f"{path}.{field.name}", field.type, out)


def cases_of(function: Any) -> Iterator[Case]:
    yield Case(function)
    for each in function.signature.parameters:
        for path, value in spoilt(function, each.name, each.type, each.out):
            forbidden = path == each.name and value is None and not each.nullable
            yield Case(function, path, value, function.fallible and forbidden)


def call(library: Library, case: Case) -> str:
    """The error's message, or nothing."""
    function = case.function
    library.THRecordErrors(1)
    valid = ValidArguments(library, function.name)
    arguments = {
        each.name: valid.value(each.name, each.type, each.out)
        for each in function.signature.parameters
    }
    if problem := library.THTakeError():
        raise RuntimeError(c.string_at(problem))

    holder, _, name = case.path.rpartition(".")
    if not holder:
        arguments.update({name: case.value} if name else {})
    elif isinstance(field := getattr(valid.structs[holder], name), c.Array):
        field[:] = [case.value] * len(field)
    else:
        setattr(valid.structs[holder], name, case.value)

    result = getattr(library, function.name)(*arguments.values())
    if function.name in TORCH7:
        problem = library.THTakeError()
        return c.string_at(problem).decode(errors="replace") if problem else ""
    if function.name == "thc_memory_set_limit":
        library.thc_memory_set_limit(valid.thc_device, -1)
    if function.fallible:
        return library.message_of(result)
    if arguments.get("builder") and not function.name.endswith("_release"):
        return library.message_of(library.thc_builder_check(arguments["builder"]))
    return ""


def work(path: str, cases: list[Case], first: int, outcomes: mmap.mmap) -> None:
    """In a process of its own, which any case may end."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.dup2(os.open("stderr", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
    library = Library(path)
    for index in range(first, len(cases)):
        signal.alarm(SECONDS_FOR_A_CALL)
        message = call(library, cases[index])
        if message and not cases[index].path:
            print(f"refused with all arguments as valid as they can be here: {message}", flush=True)
        outcomes[index] = REFUSED if message else ACCEPTED


def ends_by_contract(function: Any, status: int, printed: str) -> bool:
    if function.throws:  # Python cannot catch the exception, so the C++ runtime prints it.
        return status == -signal.SIGABRT and f"what():  {function.name}: " in printed
    # Those written by hand report the caller's own errors, and exit.
    return function.name in TORCH7 and not function.body and status == 255


def run(path: str, cases: list[Case]) -> Iterator[tuple[Case, str]]:
    """Gives each failure, with its reason."""
    outcomes = mmap.mmap(-1, len(cases))
    while (first := outcomes.find(b"\0", 0)) >= 0:
        sys.stdout.flush()
        if (worker := os.fork()) == 0:
            try:
                work(path, cases, first, outcomes)
            except Exception:
                traceback.print_exc()
            os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])
        if (last := outcomes.find(b"\0", 0)) >= 0:
            outcomes[last] = REFUSED
            printed = Path("stderr").read_text(errors="replace")
            if not ends_by_contract(cases[last].function, status, printed):
                yield cases[last], f"ended the process with status {status}\n{printed[-600:]}"

    for case, outcome in zip(cases, outcomes[:]):
        if outcome == ACCEPTED and (case.must_refuse or case.function.noreturn):
            yield case, "reported no error"
    # A call that refuses its valid arguments may never look at the bad one.
    valid = [outcome for case, outcome in zip(cases, outcomes[:]) if not case.path]
    if valid.count(REFUSED) > 40:
        yield cases[0], "and too many others need better values in valid_arguments.py"


def main(library: str, pattern: str = "") -> int:
    functions = [each for name, each in FUNCTIONS.items() if re.search(pattern, name)]
    cases = [case for function in functions for case in cases_of(function)]
    path, failed = os.path.abspath(library), set()
    os.environ.setdefault("THC_BACKEND", "host")
    with tempfile.TemporaryDirectory() as directory:
        os.chdir(directory)
        for case, reason in run(path, cases):
            print(f"FAILED: {case} {reason}")
            failed.add(case.function.name)
    print(f"{len(cases)} calls")
    print(f"{len(functions) - len(failed)} passed, {len(failed)} failed, 0 skipped")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
