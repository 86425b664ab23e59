"""Making, freeing and growing storages. THC_BENCH_TRACES lists other traces to replay."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from session import Figures, Session
from table import Row, Target

HERE = Path(__file__).resolve().parent
EXPANDABLE = "expandable segments"


def pytorch_figures(session: Session) -> Figures:
    figures = Figures()
    torch = session.peer("torch")
    if torch is None:
        return figures
    package = Path(torch.__file__).parent
    toolkit = Path(os.environ.get("CUDA_HOME", "/usr/local/cuda"))
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "allocation-torch"
        subprocess.run(
            ["c++", "-std=c++20", "-O2", HERE / "allocation_torch.cpp", "-o", program, "-pthread",
             f"-I{package}/include", f"-I{toolkit}/include", f"-L{package}/lib",
             f"-L{toolkit}/lib64", f"-Wl,-rpath,{package}/lib", "-lc10", "-lc10_cuda", "-lcudart"],
            check=True)
        for name, expandable in (("PyTorch", False), (EXPANDABLE, True)):
            setting = {"PYTORCH_CUDA_ALLOC_CONF": f"expandable_segments:{expandable}"}
            output = subprocess.run([program, name], env=os.environ | setting, text=True,
                                    stdout=subprocess.PIPE, check=True).stdout
            figures |= Figures.parse(output.splitlines())
    return figures


def rows(session: Session) -> Iterator[Row]:
    bundled = ":".join(map(str, sorted((HERE.parent / "traces").glob("*.trace"))))
    traces = os.environ.setdefault("THC_BENCH_TRACES", bundled).split(":")
    figures = session.measure("allocation")
    figures |= pytorch_figures(session)

    def compared(work: str, unit: str, key: str, targets: list[Target],
                 limits: dict[str, float | None] | None = None) -> Row:
        peers = figures.under(key + "/")
        return Row(work, unit, peers.pop("libthc"), peers, limits or {}, targets)

    yield compared("new + free, 4 KiB", "ns", "cycle",
                   [Target("PyTorch", 10), Target("cudaMallocAsync", 5)])
    yield compared("the same, 8 threads", "M/s", "threads", [Target("one thread", 5)],
                   {"one thread": 1e3 / figures["cycle/libthc"]})
    yield Row("the same, freed on another thread", "ns", figures["handed over"], {},
              {"twice the same thread": 2 * figures["cycle/libthc"]},
              [Target("twice the same thread", 1)])
    yield Row("replace a storage among 1,000,000 live", "ns", figures["among 1000000"],
              {"among 1,000": figures["among 1000"]}, {}, [])
    yield Row("grow by one element, 10,000,000 times", "ns", figures["by one 10000000"],
              {"1,000,000 times": figures["by one 1000000"]}, {}, [])
    if "first 16 GiB" not in figures:
        return

    for name in (Path(trace).name for trace in traces):
        expandable = figures.get(f"{name} held/{EXPANDABLE}")
        yield compared(f"{name}: held / peak live", "", f"{name} held",
                       [Target("expandable + 0.01", 1)],
                       {"expandable + 0.01": expandable and expandable + 0.01})
        yield compared(f"{name}: an event, warm", "ns", f"{name} warm", [Target(EXPANDABLE, 3)])
        cold = Target("PyTorch", 1 / 1.5) if name == "convnet.trace" else Target(EXPANDABLE, 0.5)
        yield compared(f"{name}: cold", "ms", f"{name} cold", [cold])
        yield Row(f"{name}: cold, limited to peak + 3% + 64 MiB", "ms", figures[f"{name} limited"],
                  {}, {}, [])
    yield compared("grow to 8 GiB in 64 MiB steps", "ms", "growth time", [Target(EXPANDABLE, 10)])
    yield compared("the same: held / final size", "", "growth held", [Target("allowed", 1)],
                   {"allowed": 1.05})
    yield Row("a first 16 GiB storage", "ms", figures["first 16 GiB"], {}, {"allowed": 50},
              [Target("allowed", 1)])
