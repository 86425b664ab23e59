"""What a group measures with: the thc-bench program, and peers that run in Python."""

import importlib
import re
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

GIB = 1 << 30


class Figures(dict[str, float]):
    @classmethod
    def parse(cls, lines: list[str]) -> "Figures":
        return cls((name, float(value)) for name, value in (line.split("\t") for line in lines))

    def under(self, prefix: str) -> dict[str, float]:
        """Those whose names start with `prefix`, by the rest of the name."""
        return {name.removeprefix(prefix): self[name] for name in self if name.startswith(prefix)}


class Session:
    def __init__(self, program: Path, full: bool, pattern: str = "",
                 with_peers: bool = True) -> None:
        self.program = program
        self.full = full
        self.pattern = pattern
        self.with_peers = with_peers
        self.failed = False  # A row was lost, but the run went on.
        self.backend, self.device = self._run()
        self.peers: dict[str, Any] = {}

    @property
    def library(self) -> Path:
        """Beside a packed program, or in its build folder."""
        folder = self.program.parent
        return [*folder.glob("libthc.so.?"), *folder.parent.glob("abi/libthc.so.?")][0]

    def wants(self, work: str) -> bool:
        """Whether the row of this name was asked for."""
        return re.search(self.pattern, work) is not None

    def measure(self, group: str) -> Figures:
        """Runs the measurements that thc-bench has for a group."""
        return Figures.parse(self._run(group))

    def peer(self, module: str) -> Any:
        """A Python package that uses CUDA, or None if it is missing or libthc is not on CUDA."""
        if self.backend != "cuda" or not self.with_peers:
            return None
        try:
            self.peers[module] = package = importlib.import_module(module)
        except ImportError:
            return None
        return package if package.cuda.is_available() else None

    def _run(self, *arguments: str) -> list[str]:
        return subprocess.run([self.program, *arguments], stdout=subprocess.PIPE, text=True,
                              check=True).stdout.splitlines()


def seconds_per_call(calls: int, call: Callable[[], object], finish: Callable[[], object]) -> float:
    """As in measure.hpp."""

    def one_round() -> float:
        start = time.perf_counter()
        for _ in range(calls):
            call()
        finish()
        return time.perf_counter() - start

    one_round()
    return statistics.median(one_round() for _ in range(7)) / calls


def rate(moved: int, call: Callable[[], object], finish: Callable[[], object]) -> float:
    """Gigabytes a second of a call that moves this many bytes."""
    return moved / 1e9 / seconds_per_call(8, call, finish)
