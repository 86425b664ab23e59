"""Array operations, one at a time: beside PyTorch and CuPy on CUDA, and elsewhere beside NumPy."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from contest import BEST, OURS, OURS_ON_OPENCL, Contest, Input, Job, count
from session import Session
from table import Row, Target

PROCESSES = {OURS: 6, OURS_ON_OPENCL: 2, "CuPy": 2}
SMALL_ADD = "a + b, 1,024 elements, from C"
SMALL_SUM = "sum of 1,024, read back, from C"
SWEEP = "sweep: "
# By name, an operation's code, and what gives its other inputs from the first.
Operations = dict[str, tuple[Callable[..., Any], Callable[[Input], list[Input]]]]


def main_jobs(on_gpu: bool) -> Iterator[Job]:
    # Off the GPU, a side is an eighth as long.
    side = 16384 if on_gpu else 2048
    size = side * side

    def job(work: str, code: Callable[..., Any], inputs: list[Input], ratio: float,
            others: tuple[str, ...] = ("CuPy", OURS_ON_OPENCL)) -> Job:
        if on_gpu:
            return Job(work, code, inputs, [OURS, "PyTorch", *others], Target(BEST, ratio))
        return Job(work, code, inputs, [OURS, "NumPy"])

    flat, square = Input((size,)), Input((side, side))
    yield job(f"x + x, {count(size)}", lambda xp, x: x + x, [flat], 0.98)
    yield job(f"a row added to {side}²", lambda xp, x, row: x + row, [square, Input((side,))], 1.1)
    for name, shape in ((f"{side}²", square.shape), ("64 columns", (size // 64, 64)),
                        ("64 rows", (64, size // 64))):
        for axis in 0, 1:
            yield job(f"sum of {name} over axis {axis}",
                      lambda xp, x, axis=axis: xp.sum(x, axis=axis), [Input(shape)], 0.97)
    yield job(f"transposed copy of {side}²", lambda xp, x: xp.copy(x.T), [square], 0.95,
              ("CuPy", "torch.compile", OURS_ON_OPENCL))
    yield job(f"cumulative sum, {count(size)}", lambda xp, x: xp.cumulative_sum(x, axis=0), [flat],
              0.9)
    yield job(f"sort, {count(size // 4)}", lambda xp, x: xp.sort(x), [Input((size // 4,))], 0.9)
    table_rows = size // 256
    yield job(f"take {count(table_rows // 4)} rows of 256",
              lambda xp, x, rows: xp.take(x, rows, axis=0),
              [Input((table_rows, 256)), Input((table_rows // 4,), "int64", 0, table_rows - 1)],
              0.95)
    yield job(f"select half of {count(size)} by a mask", lambda xp, x, mask: x[mask],
              [flat, Input((size,), "bool")], 1.2)
    yield job(f"bincount, {count(size // 4)} int64 into 256", lambda xp, x: xp.bincount(x),
              [Input((size // 4,), "int64", 0, 255.99)], 2)
    yield job(f"{count(size)} normals", lambda xp: xp.normal(size), [], 0.9)

    # NumPy multiplies halves without a BLAS.
    dtype = "float16" if on_gpu else "float32"
    matrix = Input((side // 2, side // 2), dtype, -1, 1)
    yield job(f"matmul {side // 2}³, {dtype}", lambda xp, a, b: a @ b, [matrix, matrix], 0.97,
              ("CuPy",))
    for queries in 1, 32:
        yield job(f"matmul and top 10 over {count(table_rows)} x 384 {dtype}, {queries} at once",
                  lambda xp, asked, table: xp.top_k(asked @ table.T, 10),
                  [Input((rows, 384), dtype, -1, 1) for rows in (queries, table_rows)], 1, ())
    if on_gpu:
        small = Input((1024,))
        yield Job(SMALL_ADD, lambda xp, a, b: a + b, [small, small], ["PyTorch"])
        yield Job(SMALL_SUM, lambda xp, x: x.sum().item(), [small], ["PyTorch"])
    else:
        yield job(f"sum of {count(size)}", lambda xp, x: xp.sum(x, axis=0), [flat], 1)


def layouts(side: int) -> dict[str, Input]:
    return {
        "tall": Input((side * side // 16, 16)),
        "wide": Input((16, side * side // 16)),
        "odd": Input((side - 1, side + 1)),
        "transposed": Input((side, side), transposed=True),
        "half": Input((side, side), "float16"),
    }


def sweep(on_gpu: bool) -> Iterator[Job]:
    """Each group of operations on inputs that could find a cliff."""
    def alone(x: Input) -> list[Input]:
        return []

    def row(x: Input) -> list[Input]:
        return [Input(x.shape[1:], x.dtype)]

    def indices(axis: int) -> Callable[[Input], list[Input]]:
        return lambda x: [Input((x.shape[axis] // 2,), "int64", 0, x.shape[axis] - 1)]

    # Scans and sorts get a quarter of the elements.
    quick: Operations = {
        "add a row": (lambda xp, x, y: x + y, row),
        "add a column": (lambda xp, x, y: x + y, lambda x: [Input((x.shape[0], 1), x.dtype)]),
        "exp": (lambda xp, x: xp.exp(x), alone),
        "sum over axis 0": (lambda xp, x: xp.sum(x, axis=0), alone),
        "sum over axis 1": (lambda xp, x: xp.sum(x, axis=1), alone),
        "var over axis 0": (lambda xp, x: xp.var(x, axis=0), alone),
        "argmax over axis 1": (lambda xp, x: xp.argmax(x, axis=1), alone),
        "transposed copy": (lambda xp, x: xp.copy(x.T), alone),
        "concat along axis 1": (lambda xp, x: xp.concat([x, x], axis=1), alone),
        "take rows": (lambda xp, x, chosen: xp.take(x, chosen, axis=0), indices(0)),
        "take columns": (lambda xp, x, chosen: xp.take(x, chosen, axis=1), indices(1)),
        "select": (lambda xp, x, mask: x[mask], lambda x: [Input(x.shape, "bool")]),
        "matmul by a vector": (lambda xp, x, y: x @ y, row),
    }
    slow: Operations = {
        "cumulative sum over axis 0": (lambda xp, x: xp.cumulative_sum(x, axis=0), alone),
        "cumulative sum over axis 1": (lambda xp, x: xp.cumulative_sum(x, axis=1), alone),
        "sort": (lambda xp, x: xp.sort(x), alone),
        "top 10": (lambda xp, x: xp.top_k(x, 10), alone),
    }
    peer, ratio, side = ("PyTorch", 0.7, 8192) if on_gpu else ("NumPy", 1, 1024)
    for operations, inputs in (quick, layouts(side)), (slow, layouts(side // 2)):
        for (name, (code, others)), (layout, x) in itertools.product(operations.items(),
                                                                     inputs.items()):
            yield Job(f"{SWEEP}{name}, {layout}", code, [x, *others(x)], [OURS, peer],
                      Target(peer, ratio))


def jobs(backend: str) -> list[Job]:
    return [*main_jobs(backend == "cuda"), *sweep(backend == "cuda")]


def small_rows(session: Session, peers: dict[str, dict[str, float]]) -> Iterator[Row]:
    if not (session.wants(SMALL_ADD) or session.wants(SMALL_SUM)):
        return
    figures = session.measure("array")
    yield Row(SMALL_ADD, "us", figures["libthc add"], peers.get(SMALL_ADD, {}),
              {"a bare launch": figures.get("limit launch")}, [Target("a bare launch", 0.83)])
    yield Row(SMALL_SUM, "us", figures["libthc sum"], peers.get(SMALL_SUM, {}), {},
              [Target("PyTorch", 1.4)])


def rows(session: Session) -> Iterator[Row]:
    small_peers, swept = {}, []
    processes = PROCESSES if session.backend == "cuda" else {}
    for result in Contest(session, "array", processes).results(jobs(session.backend)):
        if OURS not in result.job.contenders:
            small_peers[result.job.work] = result.peers(1e6)
        elif result.job.work.startswith(SWEEP) and not session.full:
            swept.append(result.row())
        else:
            yield result.row()
            yield from result.opencl_rows()
    for _, group in itertools.groupby(swept, lambda row: row.work.rpartition(",")[0]):
        worst = min(group, key=lambda row: row.ratio(row.targets[0].against) or 1 / row.libthc)
        yield replace(worst, work=f"{worst.work} (the worst layout)")
    yield from small_rows(session, small_peers)
