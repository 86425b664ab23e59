"""Fused functions: beside torch.compile and jax.jit on CUDA, and elsewhere beside NumPy."""

import statistics
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from contest import BEST, OURS, OURS_ON_OPENCL, Contest, Input, Job, Result, count
from session import Session
from table import Row, Target

PROCESSES = {"torch.compile": 6, "jax.jit": 3, "CuPy": 2, OURS: 2}
COMPILERS = ["torch.compile", "jax.jit"]
# The first jobs have a target for their geometric mean.
HEADLINE_JOBS = 5
SMALL_CALL = "the heat step at 256², called from Python"
SMALL_CALL_FROM_C = "the heat step at 256², called from C"
SMALL_STEP = "the heat step at 256², iterated"


def black_scholes(xp: Any, price: Any, strike: Any, years: Any) -> Any:
    rate, volatility = 0.02, 0.3

    def below(x: Any) -> Any:
        return 0.5 * (1 + xp.erf(x * 0.7071067811865476))

    spread = volatility * xp.sqrt(years)
    d = (xp.log(price / strike) + (rate + 0.5 * volatility**2) * years) / spread
    return price * below(d) - strike * xp.exp(-rate * years) * below(d - spread)


def softmax(xp: Any, x: Any) -> Any:
    e = xp.exp(x - xp.max(x, axis=-1, keepdims=True))
    return e / xp.sum(e, axis=-1, keepdims=True)


def standardise(xp: Any, x: Any) -> Any:
    return (x - xp.mean(x, axis=0)) / xp.std(x, axis=0)


def heat(xp: Any, u: Any) -> Any:
    centre = u[1:-1, 1:-1]
    return centre + 0.1 * (u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4 * centre)


def heat_with_cold_edges(xp: Any, u: Any) -> Any:
    return xp.pad(heat(xp, u), 1)


def nearest(xp: Any, points: Any, centres: Any) -> Any:
    return xp.argmin(xp.sum((points[:, None, :] - centres[None, :, :]) ** 2, axis=-1), axis=1)


def layer_norm(xp: Any, halves: Any, gain: Any, bias: Any) -> Any:
    x = xp.astype(halves, "float32")
    centred = x - xp.mean(x, axis=-1, keepdims=True)
    scaled = centred / xp.sqrt(xp.var(x, axis=-1, keepdims=True) + 1e-5)
    return xp.astype(scaled * gain + bias, "float16")


def adam(xp: Any, weights: Any, gradient: Any, mean: Any, square: Any) -> Any:
    mean = 0.9 * mean + 0.1 * gradient
    square = 0.999 * square + 0.001 * gradient * gradient
    return weights - 0.001 * mean / (xp.sqrt(square) + 1e-8), mean, square


def cross_entropy(xp: Any, logits: Any, labels: Any) -> Any:
    shifted = logits - xp.max(logits, axis=1, keepdims=True)
    chosen = xp.take_along_axis(shifted, labels[:, None], axis=1)
    return xp.mean(xp.log(xp.sum(xp.exp(shifted), axis=1, keepdims=True)) - chosen, axis=0)


def life(xp: Any, cells: Any) -> Any:
    columns = cells + xp.roll(cells, 1, 0) + xp.roll(cells, -1, 0)
    around = columns + xp.roll(columns, 1, 1) + xp.roll(columns, -1, 1) - cells
    return xp.astype((around == 3) | ((around == 2) & (cells == 1)), "int32")


def gravity(xp: Any, places: Any, masses: Any) -> Any:
    apart = places[None, :, :] - places[:, None, :]
    squared = xp.sum(apart * apart, axis=-1, keepdims=True) + 0.01
    return xp.sum(apart * (masses[None, :, None] / (squared * xp.sqrt(squared))), axis=1)


def saxpy(xp: Any, x: Any, y: Any) -> Any:
    return 2 * x + y


def jobs(backend: str) -> list[Job]:
    on_gpu = backend == "cuda"
    side = 8192 if on_gpu else 2048
    size = side * side
    points, bodies = size // (64 if on_gpu else 256), side // (1 if on_gpu else 2)

    def job(work: str, code: Callable[..., Any], inputs: list[Input], *others: str) -> Job:
        if on_gpu:
            return Job(work, code, inputs, [OURS, "PyTorch", *others, *COMPILERS],
                       Target(BEST, 0.95))
        return Job(work, code, inputs, [OURS, "NumPy"], Target("NumPy", 4))

    rows, small = size // 4096, [Input((256, 256))]
    listed = [
        job(f"Black-Scholes, {count(size)}", black_scholes,
            [Input((size,), low=5, high=30), Input((size,), low=1, high=100),
             Input((size,), low=0.25, high=10)], "CuPy", OURS_ON_OPENCL),
        job(f"softmax over the rows of {rows} x 4096", softmax, [Input((rows, 4096))], "CuPy",
            OURS_ON_OPENCL),
        job(f"standardise the columns of {count(size // 64)} x 64", standardise,
            [Input((size // 64, 64))], "CuPy", OURS_ON_OPENCL),
        job(f"five-point heat step, {side}²", heat, [Input((side, side))], "CuPy", OURS_ON_OPENCL),
        job(f"nearest of 64 centres for {count(points)} x 16 points", nearest,
            [Input((points, 16)), Input((64, 16))], "CuPy", OURS_ON_OPENCL),
        job(f"layer norm of {size // 1024} x 1024 halves", layer_norm,
            [Input((size // 1024, 1024), "float16"), Input((1024,)), Input((1024,))],
            OURS_ON_OPENCL),
        job(f"an Adam update of {count(size)} weights", adam, [Input((size,))] * 4, OURS_ON_OPENCL),
        job(f"cross-entropy of {size // 32768} x 32000 logits", cross_entropy,
            [Input((size // 32768, 32000)), Input((size // 32768,), "int64", 0, 31999)],
            OURS_ON_OPENCL),
        job(f"a generation of Life by rolls, {side}²", life, [Input((side, side), "int32", 0, 1.5)],
            OURS_ON_OPENCL),
        job(f"gravity among {bodies} bodies", gravity, [Input((bodies, 3)), Input((bodies,))],
            OURS_ON_OPENCL),
        job(SMALL_CALL, heat, small, "CuPy"),
        replace(job(SMALL_STEP, heat_with_cold_edges, small), steps=2000 if on_gpu else 100),
    ]
    if not on_gpu:
        listed.append(replace(job(f"saxpy, {count(size)}", saxpy, [Input((size,))] * 2),
                              target=Target("NumPy", 1.5)))
    return listed


def first_call_rows(results: list[Result], every: bool) -> Iterator[Row]:
    """The contenders compile at the same time, on one core each."""
    for key, what in ("first", "first call"), ("resized", "first call at another size"):
        ranked = sorted(results, key=lambda result: -result.first_calls[OURS][key])
        for result in ranked[:None if every and key == "first" else 1]:
            peers = {name: seconds[key] for name, seconds in result.first_calls.items()
                     if name in COMPILERS and key in seconds}
            slowest = ", the slowest" if result is ranked[0] else ""
            yield Row(f"{what}{slowest}: {result.job.work}", "s", result.first_calls[OURS][key],
                      peers, {"allowed": 0.3 if key == "first" else 0.03}, [Target("allowed", 1)])


def mean_row(headline: list[Result]) -> Row:
    ours, best = (statistics.geometric_mean(times) * 1e3 for times in (
        [result.seconds[OURS] for result in headline],
        [min(result.peers(1).values()) for result in headline]))
    return Row(f"geometric mean of the first {len(headline)}", "ms", ours, {BEST: best}, {},
               [Target(BEST, 1.1)])


def rows(session: Session) -> Iterator[Row]:
    on_gpu, listed, results = session.backend == "cuda", jobs(session.backend), []
    for result in Contest(session, "fused", PROCESSES if on_gpu else {}).results(listed):
        results.append(result)
        row = result.row("us" if result.job.work in (SMALL_CALL, SMALL_STEP) else "ms")
        if result.job.steps and on_gpu:
            row = replace(row, limits={"allowed": 2}, targets=[*row.targets, Target("allowed", 1)])
        yield row
        yield from result.opencl_rows()
    headline = [result for result in results
                if result.job in listed[:HEADLINE_JOBS] and result.peers(1)]
    if on_gpu and len(headline) == HEADLINE_JOBS:
        yield mean_row(headline)
    yield from first_call_rows(results, session.full)
    if session.wants(SMALL_CALL_FROM_C):
        yield Row(SMALL_CALL_FROM_C, "us", session.measure("fused")["libthc call"], {}, {}, [])
