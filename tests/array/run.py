"""Compares libthc's arrays and fused functions with NumPy 2, through the C ABI.

A seeded test runs once for each seed, and passes if all its cases do. A failure prints the options
that repeat it. THC_LIBRARY names libthc, and THC_BACKEND the back end.
"""

import argparse
import collections
import faulthandler
import importlib
import mmap
import multiprocessing
import os
import re
import signal
import sys
import time
import traceback
import unittest
import warnings
import zlib
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "examples"))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy  # noqa: E402
from harness import TESTS  # noqa: E402

MODULES = "refusal function random accuracy exchange large host model operation program".split()
SECONDS_FOR_A_CASE = 600
FAILURES_SHOWN = 2  # Of one test.
WAITING, PASSED, FAILED, SKIPPED = range(4)


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="selects tests by name")
    parser.add_argument("--cases", type=int, default=20, help="the seeds for each seeded test")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--only", type=int, metavar="SEED", help="runs just this seed")
    parser.add_argument("--shard", default="0/1", metavar="I/N", help="runs every Nth case")
    parser.add_argument("--jobs", type=int, default=1, help="the number of processes")
    parser.add_argument("--seconds", type=float, default=numpy.inf,
                        help="starts no case after this long")
    parser.add_argument("--slow", action="store_true", help="runs the large and slow tests instead")
    parser.add_argument("--verbose", action="store_true", help="gives each case's time")
    return parser.parse_args()


def list_cases(options):
    """Pairs of a test and a seed, in rounds, so that a run which is cut short is still broad."""
    tests = [test for name, test in TESTS.items()
             if re.search(options.pattern, name) and test.slow == options.slow]
    if options.only is not None:
        return [(test, options.only) for test in tests]
    cases = [(test, 0) for test in tests if not test.weight]
    for turn in range(options.seed, options.seed + options.cases):
        cases += [(test, turn * test.weight + extra)
                  for test in tests for extra in range(test.weight)]
    shard, shards = map(int, options.shard.split("/"))
    return cases[shard::shards]


class Run:
    """Workers are forked before a back end starts, and one that dies is replaced."""

    def __init__(self, options):
        self.options = options
        self.cases = list_cases(options)
        self.deadline = time.monotonic() + options.seconds
        self.outcomes = mmap.mmap(-1, len(self.cases) + 1)
        self.next_case = multiprocessing.Value("i", 0)
        self.current = multiprocessing.RawArray("i", options.jobs)

    def fail(self, index, report):
        test, seed = self.cases[index]
        self.outcomes[index] = FAILED
        failures = sum(other is test and outcome == FAILED
                       for (other, _), outcome in zip(self.cases, self.outcomes[:]))
        if failures <= FAILURES_SHOWN:
            print(f"FAILED: '^{test.name}$' --only {seed}\n{report}", flush=True)

    def skip(self, index, reason):
        self.outcomes[index] = SKIPPED
        print(f"skipped: {self.cases[index][0].name}: {reason}", flush=True)

    def run_case(self, index):
        test, seed = self.cases[index]
        rng = numpy.random.default_rng([seed, zlib.crc32(test.name.encode())])
        start = time.monotonic()
        signal.alarm(SECONDS_FOR_A_CASE)
        try:
            test.run(rng)
            self.outcomes[index] = PASSED
        except unittest.SkipTest as reason:
            self.skip(index, reason)
        except Exception as error:
            if "uses double, which the device lacks" in str(error):
                return self.skip(index, "the device has no float64")
            frames = [frame for frame in traceback.extract_tb(error.__traceback__)
                      if frame.filename.endswith("_test.py")]
            places = ", ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
            self.fail(index, f"  {places}\n  {''.join(traceback.format_exception_only(error))}")
        if self.options.verbose:
            print(f"{time.monotonic() - start:.2f} s: {test.name}, seed {seed}", flush=True)

    def start_worker(self, worker):
        if process := os.fork():
            return process
        while time.monotonic() < self.deadline:
            with self.next_case.get_lock():
                index = self.next_case.value
                self.next_case.value += 1
            if index >= len(self.cases):
                break
            self.current[worker] = index
            self.run_case(index)
        sys.exit()

    def finish(self):
        workers = {self.start_worker(worker): worker for worker in range(self.options.jobs)}
        while workers:
            process, status = os.wait()
            worker = workers.pop(process)
            if status != 0:
                self.fail(self.current[worker], f"  it ended the process, with status {status}")
                workers[self.start_worker(worker)] = worker
        return self.report()

    def report(self):
        by_test = collections.defaultdict(list)
        for (test, _), outcome in zip(self.cases, self.outcomes[:]):
            by_test[test.name].append(outcome)
        failed = [f"{name} ({outcomes.count(FAILED)})"
                  for name, outcomes in by_test.items() if FAILED in outcomes]
        passed = sum(PASSED in outcomes and FAILED not in outcomes for outcomes in by_test.values())
        if failed:
            print(f"Failed, with the number of cases: {', '.join(failed)}")
        print(f"{sum(outcome != WAITING for outcome in self.outcomes[:])} cases ran")
        print(f"{passed} passed, {len(failed)} failed, "
              f"{len(by_test) - passed - len(failed)} skipped")
        return not failed


if __name__ == "__main__":
    chosen = parse_options()
    faulthandler.enable()
    numpy.seterr(all="ignore")
    warnings.simplefilter("ignore")
    for module in MODULES:
        importlib.import_module(f"{module}_test")
    sys.exit(not Run(chosen).finish())
