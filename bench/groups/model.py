"""Whole models to the device, each in a new process. They take 5 GB under TMPDIR."""

import importlib.util
import json
import os
import statistics
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from session import Session
from table import Row, Target

# The float16 elements of each tensor. The first is shaped as a small language model is: an
# embedding, then layers of two norms and seven matrices.
LAYER = [2048, 2048 * 2048, 512 * 2048, 512 * 2048, 2048 * 2048, 2048, *[8192 * 2048] * 3]
DENSE = [128256 * 2048, *LAYER * 16]
SMALL = [60_000 + 111 * (index % 100) for index in range(16_000)]
VALUES = os.urandom(1 << 20)


def _pieces(elements: int) -> Iterator[bytes]:
    for at in range(0, 2 * elements, len(VALUES)):
        yield VALUES[:2 * elements - at]


def _write_safetensors(path: Path, sizes: list[int]) -> None:
    entries, end = {}, 0
    for index, size in enumerate(sizes):
        entries[f"layer.{index}"] = {"dtype": "F16", "shape": [size],
                                     "data_offsets": [end, end + 2 * size]}
        end += 2 * size
    header = json.dumps(entries).encode()
    header += b" " * (-len(header) % 8)
    with path.open("wb") as file:
        file.write(len(header).to_bytes(8, "little") + header)
        for size in sizes:
            file.writelines(_pieces(size))


def _write_npz(path: Path, sizes: list[int]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for index, size in enumerate(sizes):
            header = f"{{'descr': '<f2', 'fortran_order': False, 'shape': ({size},)}}".ljust(117)
            with archive.open(f"layer.{index}.npy", "w", force_zip64=True) as member:
                member.write(b"\x93NUMPY\1\0v\0" + header.encode() + b"\n")
                member.writelines(_pieces(size))


def _flush(path: Path, evict: bool) -> None:
    with path.open("rb") as file:
        os.fsync(file.fileno())
        if evict:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def _median(path: Path, run: Callable[[], float | None], evict: bool = False) -> float | None:
    os.environ["THC_BENCH_FILE"] = str(path)
    rates = []
    for _ in range(3):
        _flush(path, evict)
        if (rate := run()) is None:
            return None
        rates.append(rate)
    return statistics.median(rates)


def _load(session: Session, path: Path, evict: bool = False) -> float:
    return _median(path, lambda: session.measure("model-load")["libthc"], evict) or 0


def _peer(session: Session, path: Path, evict: bool = False) -> dict[str, float | None]:
    """It runs in this process, and so keeps its pool from one load to the next."""
    torch = session.peer("torch")
    if torch is None or importlib.util.find_spec("safetensors") is None:
        return {}
    session.peers["safetensors"] = importlib.import_module("safetensors")
    load_file = importlib.import_module("safetensors.torch").load_file

    def once() -> float:
        start = time.perf_counter()
        load_file(path, device="cuda")
        torch.cuda.synchronize()
        return path.stat().st_size / 1e9 / (time.perf_counter() - start)

    return {"safetensors": _median(path, once, evict)}


def _title(sizes: list[int]) -> str:
    return f"{2 * sum(sizes) / 1e9:.2g} GB model of {len(sizes):,} tensors"


def _archive_rows(session: Session, path: Path, sizes: list[int], dense: float) -> Iterator[Row]:
    writers: dict[str, Callable[[], object]] = {".npz": lambda: _write_npz(path, sizes)}
    if (torch := session.peer("torch")) is not None:
        writers[".pt"] = lambda: torch.save(
            [torch.ones(size, dtype=torch.float16) for size in sizes], path)
    for suffix, write in writers.items():
        write()
        yield Row(f"the same as a stored {suffix}", "GB/s", _load(session, path), {},
                  {"as safetensors": dense}, [Target("as safetensors", 1)])


def rows(session: Session) -> Iterator[Row]:
    scale = 1 if session.backend == "cuda" else 8
    dense_sizes, small_sizes = [size // scale for size in DENSE], SMALL[::scale]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model")
        _write_safetensors(path, dense_sizes)
        dense = _load(session, path)
        yield Row(f"cached {_title(dense_sizes)}, in a new process", "GB/s", dense,
                  _peer(session, path), session.measure("model-bus"), [Target("pinned", 0.7)])
        yield from _archive_rows(session, path, dense_sizes, dense)

        _write_safetensors(path, small_sizes)
        yield Row(f"cached {_title(small_sizes)}, in a new process", "GB/s", _load(session, path),
                  _peer(session, path), {"the dense model": dense},
                  [Target("the dense model", 0.8)])
        disk = _median(path, lambda: session.measure("model-disk").get("O_DIRECT"), evict=True)
        yield Row("the same, not cached", "GB/s", _load(session, path, evict=True),
                  _peer(session, path, evict=True), {"O_DIRECT": disk}, [Target("O_DIRECT", 0.9)])
        saved = session.measure("model-save")
        yield Row("save it, with fsync", "GB/s", saved["safetensors"], {}, {}, [])
        yield Row("save it as .npz", "GB/s", saved["npz"], {},
                  {"as safetensors": saved["safetensors"]}, [])
