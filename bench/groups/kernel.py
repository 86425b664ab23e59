"""A generated saxpy, the launch of a built kernel, and the ready-made sum."""

from collections import defaultdict
from collections.abc import Iterator

from session import GIB, Session, rate, seconds_per_call
from table import Row, Target

FLOATS = GIB // 4


def measure_peers(session: Session) -> dict[str, dict[str, float]]:
    peers: dict[str, dict[str, float]] = defaultdict(dict)
    if torch := session.peer("torch"):
        x, y, out = (torch.full([FLOATS], 0.5, device="cuda") for _ in range(3))
        finish = torch.cuda.synchronize
        peers["saxpy"]["PyTorch"] = rate(3 * GIB, lambda: torch.add(y, x, alpha=2, out=out), finish)
        peers["sum"]["PyTorch"] = rate(GIB, lambda: x.sum().item(), finish)
    if cupy := session.peer("cupy"):
        saxpy = cupy.ElementwiseKernel("float32 a, float32 x, float32 y", "float32 out",
                                       "out = a * x + y", "saxpy")
        large = [cupy.full(FLOATS, 0.5, cupy.float32) for _ in range(3)]
        small = [array[:256] for array in large]
        finish = cupy.cuda.runtime.deviceSynchronize
        peers["saxpy"]["CuPy"] = rate(3 * GIB, lambda: saxpy(2, *large), finish)
        peers["sum"]["CuPy"] = rate(GIB, lambda: large[0].sum().item(), finish)
        peers["launch"]["CuPy"] = 1e6 * seconds_per_call(2000, lambda: saxpy(2, *small), finish)
    return peers


def rows(session: Session) -> Iterator[Row]:
    figures = session.measure("kernel")
    peers = measure_peers(session)
    size = f"{figures['floats'] / 2**20:.0f} Mi floats"
    yield Row(f"generated saxpy, {size}", "GB/s", figures["libthc saxpy"], peers["saxpy"], {},
              [Target("PyTorch", 0.95)])
    if session.full:
        yield Row("the same, unaligned", "GB/s", figures["libthc saxpy unaligned"], {}, {}, [])
    yield Row("launch of a built kernel", "us", figures["libthc launch"], peers["launch"],
              {"a bare launch": figures.get("limit launch")}, [Target("a bare launch", 0.77)])
    yield Row(f"sum of {size}, read back", "GB/s", figures["libthc sum"], peers["sum"],
              {}, [Target("PyTorch", 0.9)])
