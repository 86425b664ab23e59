"""The Haskell package beside bare foreign calls, and its arrays beside PyTorch.

`scripts/test haskell` builds its program.
"""

import shutil
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from session import Figures, Session, seconds_per_call
from table import Row, Target

BUILT = Path(__file__).resolve().parents[2] / "build" / "haskell" / "bin"
AXES, CENTRES, ROUNDS = 16, 64, 20


def measure(program: str, *arguments: object) -> Figures:
    output = subprocess.run([program, *map(str, arguments)], stdout=subprocess.PIPE, text=True,
                            check=True).stdout
    return Figures.parse(output.splitlines())


def pytorch_seconds(torch: Any, calls: int, call: Callable[[], object]) -> float:
    return seconds_per_call(calls, call, torch.cuda.synchronize)


def k_means(torch: Any, points: Any, distances: Callable[[Any, Any], Any]) -> Any:
    """As examples/KMeans.hs."""
    centres, labels = points[:CENTRES], torch.arange(CENTRES, device="cuda")
    for _ in range(ROUNDS):
        members = (distances(points, centres).argmin(1)[:, None] == labels).float().T
        counts = members.sum(1, keepdim=True)
        centres = torch.where(counts > 0, members @ points / counts, centres)
    return centres


def heat(torch: Any, plate: Any, sources: Any, steps: int) -> Any:
    """As examples/Heat.hs."""
    for _ in range(steps):
        wide = torch.nn.functional.pad(plate, (1, 1, 1, 1))
        around = wide[:-2, 1:-1] + wide[2:, 1:-1] + wide[1:-1, :-2] + wide[1:-1, 2:]
        plate = plate + 0.2 * (around - 4 * plate) + sources
    return plate


def call_rows(program: str) -> Iterator[Row]:
    figures = measure(program)
    for call in ("set", "get"):
        yield Row(f"Haskell: {call}", "ns", figures[f"{call}/package"],
                  {"bare call": figures[f"{call}/bare"]}, {}, [Target("bare call", 0.33)])
    for call, work in (("write", "from a Vector"), ("read", "to a new Vector")):
        yield Row(f"Haskell: 256 MiB {work}", "GB/s", figures[f"{call}/package"],
                  {"C": figures[f"{call}/bare"]}, {}, [Target("C", 0.9)])


def small_array_rows(program: str, torch: Any) -> Iterator[Row]:
    figures = measure(program, "arrays")
    a, b = (torch and torch.ones(1024, device="cuda") for _ in range(2))
    jobs = ("add", "a + b", lambda: a + b), ("saxpy", "2 * a + b", lambda: 2 * a + b)
    for name, work, call in jobs:
        yield Row(f"Haskell: `{work}`, 1,024 elements", "us", figures[name] * 1e6,
                  {"PyTorch": torch and pytorch_seconds(torch, 5000, call) * 1e6}, {},
                  [Target("PyTorch", 1.3)])


def example_rows(program: str, torch: Any, on_gpu: bool) -> Iterator[Row]:
    count, side, steps = (1 << 20, 2048, 500) if on_gpu else (1 << 12, 256, 50)
    figures = measure(program, "examples", count, AXES, CENTRES, ROUNDS, side, steps)
    points = torch and torch.randn(count, AXES, device="cuda")
    plate, sources = (torch and torch.rand(side, side, device="cuda") for _ in range(2))

    def row(work: str, name: str, peers: dict[str, Callable[[], object]]) -> Row:
        return Row(f"Haskell: {work}", "ms", figures[name] * 1e3,
                   {peer: torch and pytorch_seconds(torch, 1, call) * 1e3
                    for peer, call in peers.items()}, {}, [])

    yield row(f"k-means, {ROUNDS} rounds, {CENTRES} centres for {count:,} x {AXES}", "k-means", {
        "PyTorch": lambda: k_means(torch, points, lambda x, y: ((x[:, None] - y) ** 2).sum(2)),
        "PyTorch with cdist": lambda: k_means(torch, points, torch.cdist)})
    yield row(f"the heat plate, {steps} steps at {side}²", "heat",
              {"PyTorch": lambda: heat(torch, plate, sources, steps)})


def rows(session: Session) -> Iterator[Row]:
    program = shutil.which("thc-haskell-bench", path=f"{session.program.parent}:{BUILT}")
    if program is None:
        return
    torch = session.peer("torch")
    yield from call_rows(program)
    yield from small_array_rows(program, torch)
    yield from example_rows(program, torch, session.backend == "cuda")
