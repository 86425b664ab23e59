"""The array libraries behind one interface, and a process that times one of them for contest.py.

Usage: contenders.py CONTENDER GROUP BACKEND. It reads lines of "prepare WORK" and "time WORK".
"""

import functools
import importlib
import json
import os
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from contest import OURS, OURS_ON_OPENCL, Input, Job
from session import seconds_per_call

sys.path.append(str(Path(__file__).resolve().parents[1] / "examples"))

ROUND_SECONDS = 0.005
# A call that takes longer is timed once.
SLOW_SECONDS = 0.1
GRAPH_STEPS = 100
# What jobs may call, beside the names that each contender defines itself.
SHARED_NAMES = "exp log sqrt tanh where".split()
AXIS_NAMES = "sum mean var std max argmin argmax take take_along_axis roll sort bincount".split()


def namespace(library: Any, names: Sequence[str], **own: Any) -> SimpleNamespace:
    return SimpleNamespace(**{name: getattr(library, name) for name in names} | own)


class Contender:
    xp: SimpleNamespace
    versions: dict[str, str] = {}
    warm_up_seconds = 0.0

    def uniform(self, shape: tuple[int, ...]) -> Any:
        """float32 values from 0 up to 1."""
        raise NotImplementedError

    def finish(self) -> None:
        """Waits for the device."""

    def release(self) -> None:
        """Gives idle memory back, since other contenders share the device."""

    def array(self, wanted: Input) -> Any:
        values = self.uniform(wanted.shape[::-1] if wanted.transposed else wanted.shape)
        if (wanted.low, wanted.high) != (0, 1):
            values = values * (wanted.high - wanted.low) + wanted.low
        if wanted.dtype == "bool":
            values = values < 0.5
        elif wanted.dtype != "float32":
            values = self.xp.astype(values, wanted.dtype)
        return values.T if wanted.transposed else values

    def callable(self, job: Job, inputs: list[Any]) -> Callable[..., Any]:
        """It takes the inputs, and does the job with all its steps."""
        step = self.step(job, inputs)

        def repeat(state: Any) -> Any:
            for _ in range(job.steps):
                state = step(state)
            return state

        if job.steps:
            return repeat
        return step

    def step(self, job: Job, inputs: list[Any]) -> Callable[..., Any]:
        return functools.partial(job.code, self.xp)


class Libthc(Contender):
    def __init__(self, fused: bool) -> None:
        self.fused = fused
        self.base: Any = importlib.import_module("thc_arrays")
        self.library: Any = importlib.import_module("thc_numpy")
        self.device = self.base.device()
        self.generator = self.library.Generator(1)
        if os.environ["THC_BACKEND"] == "host":
            # The host compiles a kernel only once it has run for a while.
            self.warm_up_seconds = 0.2
        xp = self.library
        self.xp = namespace(
            xp, [*SHARED_NAMES, *AXIS_NAMES, "erf", "cumulative_sum", "copy"],
            astype=xp.Array.astype, concat=lambda parts, axis: xp.concat(*parts, axis=axis),
            roll=lambda x, shift, axis: xp.roll(x, shift=shift, axis=axis),
            pad=lambda x, width: xp.pad(x, widths=width),
            top_k=lambda x, count: xp.top_k(x, count=count),
            normal=lambda count: xp.normal(shape=count, dtype="float32", generator=self.generator))

    def uniform(self, shape: tuple[int, ...]) -> Any:
        return self.library.uniform(shape=shape, dtype="float32", generator=self.generator)

    def finish(self) -> None:
        self.base.call("thc_device_synchronize", self.device)

    def release(self) -> None:
        self.base.call("thc_memory_trim", self.device)

    def callable(self, job: Job, inputs: list[Any]) -> Callable[..., Any]:
        if not self.fused:
            return super().callable(job, inputs)
        function = self.library.record(self.step(job, inputs), *inputs)
        if job.steps:
            return functools.partial(function.iterate, job.steps)
        return functools.partial(function)


class NumPy(Contender):
    module = "numpy"

    def __init__(self) -> None:
        self.library: Any = importlib.import_module(self.module)
        self.versions = {self.module: self.library.__version__}
        self.generator = self.library.random.default_rng(1)
        self.xp = self.like_numpy(self.library)

    def like_numpy(self, xp: Any) -> SimpleNamespace:
        return namespace(
            xp, [*SHARED_NAMES, *AXIS_NAMES, "pad"], erf=self.erf, cumulative_sum=xp.cumsum,
            concat=xp.concatenate, copy=lambda x: x.copy(), astype=lambda x, dtype: x.astype(dtype),
            top_k=lambda x, count: xp.argpartition(x, -count)[..., -count:],
            normal=lambda count: self.generator.standard_normal(count, dtype=xp.float32))

    def uniform(self, shape: tuple[int, ...]) -> Any:
        return self.generator.random(shape, dtype=self.library.float32)

    def erf(self, x: Any) -> Any:
        """NumPy has none. This is Abramowitz and Stegun's formula 7.1.26."""
        t = 1 / (1 + 0.3275911 * abs(x))
        terms = (((1.061405429 * t - 1.453152027) * t + 1.421413741) * t - 0.284496736) * t
        return self.library.copysign(1 - (terms + 0.254829592) * t * self.library.exp(-x * x), x)


class CuPy(NumPy):
    module = "cupy"

    def __init__(self) -> None:
        super().__init__()
        # Its older generator is cuRAND's own, and faster.
        self.xp.normal = lambda count: self.library.random.standard_normal(count, "float32")

    def uniform(self, shape: tuple[int, ...]) -> Any:
        return self.library.random.random(shape, "float32")

    def erf(self, x: Any) -> Any:
        return importlib.import_module("cupyx.scipy.special").erf(x)

    def finish(self) -> None:
        self.library.cuda.runtime.deviceSynchronize()

    def release(self) -> None:
        self.library.get_default_memory_pool().free_all_blocks()


class Jax(NumPy):
    def __init__(self) -> None:
        self.jax: Any = importlib.import_module("jax")
        self.versions = {"jax": self.jax.__version__}
        self.xp = self.like_numpy(self.jax.numpy)
        self.xp.erf = self.jax.lax.erf
        self.last: Any = None

    def uniform(self, shape: tuple[int, ...]) -> Any:
        return self.jax.random.uniform(self.jax.random.key(1), shape)

    def array(self, wanted: Input) -> Any:
        return super().array(wanted).block_until_ready()

    def finish(self) -> None:
        self.jax.block_until_ready(self.last)
        self.last = None

    def callable(self, job: Job, inputs: list[Any]) -> Callable[..., Any]:
        step = self.step(job, inputs)

        def repeat(state: Any) -> Any:
            return self.jax.lax.fori_loop(0, job.steps, lambda _, each: step(each), state)

        compiled = self.jax.jit(repeat if job.steps else step)

        def call(*arguments: Any) -> None:
            self.last = compiled(*arguments)

        return call


class PyTorch(Contender):
    def __init__(self, compiled: bool) -> None:
        self.compiled = compiled
        torch: Any = importlib.import_module("torch")
        self.torch, self.versions = torch, {"torch": str(torch.__version__)}
        types = {name: getattr(torch, name) for name in ("float16", "float32", "int32", "int64")}
        self.xp = namespace(
            torch, [*SHARED_NAMES, "erf", "bincount"],
            sum=lambda x, axis, keepdims=False: x.sum(axis, keepdims),
            mean=lambda x, axis, keepdims=False: x.mean(axis, keepdims),
            max=lambda x, axis, keepdims=False: x.amax(axis, keepdims),
            var=lambda x, axis, keepdims=False: x.var(axis, correction=0, keepdim=keepdims),
            std=lambda x, axis, keepdims=False: x.std(axis, correction=0, keepdim=keepdims),
            argmin=lambda x, axis: x.argmin(axis), argmax=lambda x, axis: x.argmax(axis),
            cumulative_sum=lambda x, axis: x.cumsum(axis),
            take=lambda x, indices, axis: x.index_select(axis, indices),
            take_along_axis=lambda x, indices, axis: x.gather(axis, indices),
            roll=lambda x, shift, axis: x.roll(shift, axis),
            pad=lambda x, width: torch.nn.functional.pad(x, (width,) * (2 * x.ndim)),
            concat=lambda parts, axis: torch.cat(parts, axis),
            copy=lambda x: x.clone(memory_format=torch.contiguous_format),
            astype=lambda x, dtype: x.to(types[dtype]), sort=lambda x: x.sort(),
            top_k=lambda x, count: x.topk(count),
            normal=lambda count: torch.randn(count, device="cuda"))

    def uniform(self, shape: tuple[int, ...]) -> Any:
        return self.torch.rand(shape, device="cuda")

    def finish(self) -> None:
        self.torch.cuda.synchronize()

    def release(self) -> None:
        self.torch.cuda.empty_cache()

    def step(self, job: Job, inputs: list[Any]) -> Callable[..., Any]:
        code = self.torch.compile(job.code, dynamic=False) if self.compiled else job.code
        return functools.partial(code, self.xp)

    def callable(self, job: Job, inputs: list[Any]) -> Callable[..., Any]:
        """Steps are replayed from a CUDA graph, which leaves its result in its input."""
        step = self.step(job, inputs)
        if not job.steps:
            return step
        start = state = inputs[0]
        step(step(start))
        self.finish()
        graph = self.torch.cuda.CUDAGraph()
        with self.torch.cuda.graph(graph):
            for _ in range(GRAPH_STEPS):
                state = step(state)
            start.copy_(state)

        def replay(given: Any) -> Any:
            start.copy_(given)
            for _ in range(job.steps // GRAPH_STEPS):
                graph.replay()
            return start

        return replay


class Timer:
    def __init__(self, contender: Contender) -> None:
        self.contender = contender
        self.prepared: dict[str, Callable[..., Any]] = {}

    def seconds_of(self, work: Callable[[], object]) -> float:
        self.contender.finish()
        start = time.perf_counter()
        work()
        self.contender.finish()
        return time.perf_counter() - start

    def prepare(self, job: Job, inputs: list[Any]) -> dict[str, Any]:
        def first_call() -> None:
            self.prepared[job.work] = self.contender.callable(job, inputs)
            self.prepared[job.work](*inputs)

        reply = {"first": self.seconds_of(first_call), "versions": self.contender.versions}
        if isinstance(self.contender, Libthc) and self.contender.fused:
            rows = inputs[0].shape[0]
            fewer = [each[8:] if each.shape[0] == rows else each for each in inputs]
            reply["resized"] = self.seconds_of(lambda: self.prepared[job.work](*fewer))
        return reply

    def time(self, job: Job, inputs: list[Any]) -> dict[str, Any]:
        if job.work not in self.prepared:
            self.prepare(job, inputs)
        call = functools.partial(self.prepared[job.work], *inputs)
        # The pool was emptied, so the first call has to get its memory from the driver.
        self.seconds_of(call)
        warm = time.perf_counter() + self.contender.warm_up_seconds
        while time.perf_counter() < warm:
            call()
        if (seconds := self.seconds_of(call)) < SLOW_SECONDS:
            calls = max(1, round(ROUND_SECONDS / self.seconds_of(call)))
            seconds = seconds_per_call(calls, call, self.contender.finish)
        return {"seconds": seconds / max(job.steps, 1)}

    def answer(self, request: str, job: Job) -> dict[str, Any]:
        measure = self.prepare if request == "prepare" else self.time
        try:
            return measure(job, [self.contender.array(each) for each in job.inputs])
        except Exception as error:
            return {"error": f"{type(error).__name__}: {error}"[:600]}
        finally:
            self.contender.release()


def main(name: str, group: str, backend: str) -> None:
    # Replies get a descriptor of their own, since libraries print too.
    replies = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    os.environ["THC_BACKEND"] = "opencl" if name == OURS_ON_OPENCL else backend
    makers: dict[str, Callable[[], Contender]] = {
        OURS: lambda: Libthc(group == "fused"), OURS_ON_OPENCL: lambda: Libthc(group == "fused"),
        "NumPy": NumPy, "CuPy": CuPy, "jax.jit": Jax,
        "PyTorch": lambda: PyTorch(False), "torch.compile": lambda: PyTorch(True)}
    jobs = {job.work: job for job in importlib.import_module(f"groups.{group}").jobs(backend)}
    try:
        timer = Timer(makers[name]())
    except (ImportError, ValueError) as error:
        print(f"{name} is left out: {error}", file=sys.stderr)
        timer = None
    for line in sys.stdin:
        request, work = line.rstrip("\n").split(" ", 1)
        absent = {"error": "it did not start"} if name == OURS else {}
        print(json.dumps(timer.answer(request, jobs[work]) if timer else absent), file=replies)


if __name__ == "__main__":
    main(*sys.argv[1:])
