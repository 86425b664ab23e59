"""Moving pageable host memory to a device and back."""

import os
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any
from unittest import mock

from session import GIB, Session, seconds_per_call
from table import Row, Target

PLAIN = {"cuda": "cudaMemcpy", "opencl": "clEnqueue"}
# How many times faster than cudaMemcpy a batch of so many MiB should be, given enough cores.
BATCH_TARGETS = {
    "upload": {1: 1.2, 4: 1.3, 16: 2, 64: 4},
    "download": {4: 1.3, 8: 1.3},
}


def _pytorch(torch: Any) -> dict[str, float]:
    def seconds(call: Callable[[], object]) -> float:
        return seconds_per_call(1, call, torch.cuda.synchronize)

    host = torch.ones(GIB, dtype=torch.uint8)
    device = torch.empty_like(host, device="cuda")
    floats = device.view(torch.float32)[:64 << 20]
    indices = torch.randint(len(floats), (1_000_000,))
    values = torch.ones(len(indices))
    return {
        "upload": GIB / 1e9 / seconds(lambda: device.copy_(host)),
        "download": GIB / 1e9 / seconds(lambda: host.copy_(device)),
        "convert": 1e3 * seconds(lambda: host[:GIB // 4].cuda().float()),
        "gather": 1e3 * seconds(lambda: values.copy_(floats[indices.cuda()])),
        "scatter": 1e3 * seconds(lambda: floats.index_put_((indices.cuda(),), values.cuda())),
    }


def _size(count: int) -> str:
    power = (count.bit_length() - 1) // 10
    return f"{count >> 10 * power} {('bytes', 'KiB', 'MiB', 'GiB')[power]}"


def _sweep(session: Session) -> Iterator[Row]:
    figures = session.measure("transfer sweep")
    if not figures:
        return
    plain = PLAIN[session.backend]
    cores = len(os.sched_getaffinity(0))
    for way in ("upload", "download"):
        wanted = BATCH_TARGETS[way] if session.backend == "cuda" and cores > 2 else {}
        batches = {size << 20: ratio for size, ratio in wanted.items()}
        sizes = [
            Row(f"{way} {_size(int(size))}, {session.backend}, {cores} cores", "us", value,
                {plain: figures[f"plain {way} {size}"]}, {},
                [Target(plain, batches.get(int(size), 0.91))])
            for size, value in figures.under(f"libthc {way} ").items()
        ]
        worst = min(sizes, key=lambda row: row.ratio(plain) or 0)
        for row in sizes:
            if row is worst:
                yield replace(row, work=f"{row.work}, worst of {len(sizes)} sizes")
            elif session.full or row is sizes[-1] or row.targets != [Target(plain, 0.91)]:
                yield row


def _sweep_on_two_cores(session: Session) -> list[Row]:
    cores = os.sched_getaffinity(0)
    if len(cores) <= 2:
        return []
    os.sched_setaffinity(0, sorted(cores)[:2])
    try:
        return list(_sweep(session))
    finally:
        os.sched_setaffinity(0, cores)


def _sweep_on_opencl(session: Session) -> list[Row]:
    with mock.patch.dict(os.environ, THC_BACKEND="opencl"):
        try:
            opencl = Session(session.program, session.full)
        except subprocess.CalledProcessError:
            return []
        same_card = opencl.device.split(",")[0] == session.device.split(",")[0]
        return list(_sweep(opencl)) if same_card else []


def rows(session: Session) -> Iterator[Row]:
    figures = session.measure("transfer")
    torch = session.peer("torch")
    peer = _pytorch(torch) if torch else {}
    for way, ratio in (("upload", 4), ("download", 2.5)):
        yield Row(f"{way} 1 GiB, pageable", "GB/s", figures[f"libthc {way}"],
                  {"PyTorch": peer.get(way)}, {"pinned": figures[f"pinned {way}"]},
                  [Target("PyTorch", ratio)])
    yield Row("host bytes to device floats, 256 Mi", "ms", figures["libthc convert"],
              {"PyTorch": peer.get("convert")}, {}, [Target("PyTorch", 3)])
    for way in ("gather", "scatter"):
        yield Row(f"{way} a million floats, from and to the host", "ms", figures[f"libthc {way}"],
                  {"PyTorch": peer.get(way)}, {}, [])
    if session.backend in PLAIN:
        yield from _sweep(session)
        yield from _sweep_on_two_cores(session)
    if session.backend == "cuda":
        yield from _sweep_on_opencl(session)
