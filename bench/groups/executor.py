"""Kernels on the host's two engines, beside OpenCL on the same processor and plain C loops."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from session import Figures, Session
from table import Row, Target

LOOP = "the loop from cc, one thread"
OPENCL = "OpenCL on the CPU"
KERNELS: dict[str, tuple[str, list[Target]]] = {
    "saxpy": ("saxpy, 4 Mi", []),
    "black-scholes": ("Black-Scholes, 4 Mi", [Target(LOOP, 1)]),
    "heat": ("five-point heat step, 2048²", [Target(LOOP, 1 / 1.3)]),
    "stencil": ("3x5 stencil written with loops, 2048²", [Target(OPENCL, 1)]),
    "mandelbrot": ("Mandelbrot set, 512², 256 passes", [Target(OPENCL, 1)]),
}


def compiled_loops() -> Figures:
    """Empty if there is no compiler. With -ffast-math, glibc's headers bring in libmvec."""
    if shutil.which("cc") is None:
        return Figures()
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "loops"
        source = Path(__file__).with_name("executor_loops.c")
        subprocess.run(["cc", "-O3", "-march=native", "-ffast-math", source, "-o", program, "-lm"],
                       check=True)
        return Figures.parse(subprocess.check_output([program], text=True).splitlines())


def rows(session: Session) -> Iterator[Row]:
    figures = session.measure("executor")
    loops = compiled_loops()
    for name, (work, targets) in KERNELS.items():
        peers = {LOOP: loops.get(name), OPENCL: figures.get(f"opencl {name}"),
                 "libthc, no compiler": figures[f"interpreter {name}"]}
        yield Row(f"host kernel: {work}", "ms", figures[f"auto {name}"], peers, {}, targets)
    yield Row("host thc_storage_reduce: sum of 4 Mi floats", "ms", figures["sum"], {}, {}, [])
    yield Row("launch on empty fields: all but the driver's call", "us", figures["checks"], {}, {},
              [])
