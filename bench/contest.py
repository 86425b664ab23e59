"""Times array code in libthc and its peers, each in processes of its own.

They all start and compile side by side, and then take turns on the device. A job that fails, or
ends its process, loses only its own figure.
"""

import json
import os
import select
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from session import Session
from table import Row, Target

OURS, OURS_ON_OPENCL = "libthc", "libthc on OpenCL"
BEST = "the best peer"
SECONDS_FOR_A_REPLY = 90


def count(elements: int) -> str:
    return f"{elements >> 20} Mi" if elements >= 1 << 20 else f"{elements >> 10} Ki"


@dataclass(frozen=True)
class Input:
    """Values spread evenly from `low` up to `high`. Half of a bool's are true."""

    shape: tuple[int, ...]
    dtype: str = "float32"
    low: float = 0
    high: float = 1
    transposed: bool = False  # Its memory is in column-major order.


@dataclass(frozen=True)
class Job:
    work: str
    code: Callable[..., Any]  # It takes a namespace like NumPy's, and then the inputs.
    inputs: Sequence[Input]
    contenders: Sequence[str]
    target: Target = Target(BEST, 1)
    steps: int = 0  # If not 0, the result is fed back so many times, and one step is timed.


@dataclass
class Result:
    """Seconds, by contender."""

    job: Job
    seconds: dict[str, float] = field(default_factory=dict)
    first_calls: dict[str, dict[str, float]] = field(default_factory=dict)

    def peers(self, scale: float) -> dict[str, float]:
        return {name: seconds * scale for name, seconds in self.seconds.items()
                if name not in (OURS, OURS_ON_OPENCL)}

    def row(self, unit: str = "ms") -> Row:
        scale = {"ms": 1e3, "us": 1e6}[unit]
        peers, target = self.peers(scale), self.job.target
        if target.against == BEST and peers:
            target = Target(min(peers, key=peers.__getitem__), target.ratio)
        return Row(self.job.work, unit, self.seconds[OURS] * scale, peers, {}, [target])

    def opencl_rows(self) -> Iterator[Row]:
        if OURS_ON_OPENCL in self.seconds:
            yield Row(f"{self.job.work}, on OpenCL", "ms", self.seconds[OURS_ON_OPENCL] * 1e3,
                      {"on CUDA": self.seconds[OURS] * 1e3}, {}, [Target("on CUDA", 0.8)])


class Worker:
    """A process of contenders.py. It is started again if it ends."""

    def __init__(self, command: list[str], environment: Mapping[str, str]) -> None:
        self.command, self.environment = command, environment
        self.process: subprocess.Popen[str] | None = None

    def ask(self, request: str, job: Job) -> dict[str, Any]:
        self.process = self.process or subprocess.Popen(
            self.command, env=self.environment, text=True, bufsize=1, stdin=subprocess.PIPE,
            stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        print(request, job.work, file=self.process.stdin)
        if select.select([self.process.stdout], [], [], SECONDS_FOR_A_REPLY)[0]:
            if reply := self.process.stdout.readline():
                return dict(json.loads(reply))
        self.stop()
        return {"error": "its process ended, or took too long"}

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()
        self.process = None


class Contest:
    """`processes` says among how many a contender's jobs are shared out, if not one."""

    def __init__(self, session: Session, group: str, processes: Mapping[str, int]) -> None:
        self.session, self.group, self.processes = session, group, processes
        self.workers: dict[tuple[str, str], Worker] = {}

    def results(self, jobs: Sequence[Job]) -> Iterator[Result]:
        """One for each chosen job, unless libthc failed at it."""
        results = [Result(job) for job in jobs if self.session.wants(job.work)]
        with ExitStack() as stack:
            shares = self._share_out(results, stack)
            with ThreadPoolExecutor(len(shares) + 1) as pool:
                list(pool.map(lambda share: self._prepare(*share), shares))
            for result in results:
                for name in result.job.contenders:
                    if reply := name in result.first_calls and self._ask(name, "time", result.job):
                        result.seconds[name] = reply["seconds"]
                if OURS in result.seconds or OURS not in result.job.contenders:
                    yield result

    def _share_out(self, results: list[Result], stack: ExitStack) -> list[tuple[str, list[Result]]]:
        # Empty caches make each first call compile.
        cache = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        environment = os.environ | {
            "THC_LIBRARY": str(self.session.library), "XDG_CACHE_HOME": cache,
            "TORCHINDUCTOR_CACHE_DIR": cache, "TRITON_CACHE_DIR": cache,
            "TORCHINDUCTOR_COMPILE_THREADS": "1", "XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
        shares = []
        for name in {name for result in results for name in result.job.contenders}:
            if not self.session.with_peers and name != OURS:
                continue
            own = [result for result in results if name in result.job.contenders]
            count = min(self.processes.get(name, 1), len(own))
            for share in (own[index::count] for index in range(count)):
                worker = Worker([sys.executable, str(Path(__file__).with_name("contenders.py")),
                                 name, self.group, self.session.backend], environment)
                stack.callback(worker.stop)
                self.workers.update({(name, result.job.work): worker for result in share})
                shares.append((name, share))
        return shares

    def _prepare(self, name: str, share: list[Result]) -> None:
        for result in share:
            if reply := self._ask(name, "prepare", result.job):
                for package, version in reply.pop("versions").items():
                    self.session.peers[package] = SimpleNamespace(__version__=version)
                result.first_calls[name] = reply

    def _ask(self, name: str, request: str, job: Job) -> dict[str, Any]:
        """The reply, which is empty if the contender failed or is not installed."""
        reply = self.workers[name, job.work].ask(request, job)
        if "error" not in reply:
            return reply
        print(f"{name} failed at {job.work}: {reply['error']}", file=sys.stderr, flush=True)
        self.session.failed |= name == OURS
        return {}
