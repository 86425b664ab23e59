"""Writes this folder's PyTorch checkpoints with the real PyTorch, and what they must load as.

The files are committed, since installing PyTorch takes longer than all the tests. They are from
PyTorch 2.13.
"""

import argparse
import collections
from pathlib import Path
from typing import Any

import numpy
import torch

FOLDER = Path(__file__).parent
NUMPY_LACKS = (torch.bfloat16, torch.float8_e4m3fn, torch.float8_e5m2)


def checkpoint() -> dict[str, Any]:
    torch.manual_seed(0)
    model = torch.nn.Linear(3, 2)
    optimizer = torch.optim.Adam(model.parameters())
    model(torch.ones(3)).sum().backward()
    optimizer.step()
    cube = torch.arange(24, dtype=torch.int16).reshape(2, 3, 4)
    tagged = torch.ones(2)
    tagged.note = "a tensor with an attribute is pickled in another way"
    types = ("uint8 int8 int32 int64 float16 float64 bool bfloat16 uint16 uint32 uint64").split()
    return {
        "model": model.state_dict(),
        "optimizer": optimizer.state_dict(),
        "parameters": list(model.parameters()),
        "skipped": [3, 0.5, 2**80, "text", b"bytes", None, {1}, argparse.Namespace(x=cube)],
        "views": (cube, cube[1], cube.permute(2, 1, 0), cube.permute(1, 2, 0), cube[:, ::2, 1:],
                  cube[0, 0].expand(3, 4), cube[1, 1, 1], cube[:0]),
        "größe": collections.defaultdict(list, {True: tagged, 0.5: cube[0, 0], -7: cube[1, 2]}),
        "types": {name: torch.tensor([0, 1, 100]).to(getattr(torch, name)) for name in types},
    }


def float8() -> dict[str, Any]:
    every_byte = torch.arange(256, dtype=torch.uint8).reshape(16, 16)
    e4m3fn = every_byte.clone().view(torch.float8_e4m3fn)
    return {"e4m3fn": e4m3fn, "transposed": e4m3fn.t(), "sliced": e4m3fn[::3, ::2],
            "e5m2": every_byte.view(torch.float8_e5m2)}


def flattened(value: Any, path: tuple[str, ...] = ()) -> dict[str, Any]:
    if isinstance(value, torch.Tensor):
        plain = value.float() if value.dtype in NUMPY_LACKS else value
        return {".".join(path): plain.detach().numpy().copy()}
    members = (value.items() if isinstance(value, dict)
               else enumerate(value) if isinstance(value, (list, tuple)) else ())
    return {name: array for key, member in members
            for name, array in flattened(member, (*path, str(key))).items()}


def main() -> None:
    value = checkpoint()
    numpy.savez_compressed(FOLDER / "checkpoint.npz", **flattened(value))
    for protocol in (1, 2, 5):
        torch.save(value, FOLDER / f"zip-{protocol}.pt", pickle_protocol=protocol)
    torch.save(float8(), FOLDER / "float8.pt")
    numpy.savez_compressed(FOLDER / "float8.npz", **flattened(float8()))
    torch.save(torch.nn.Linear(1, 1), FOLDER / "module.pt")
    torch.save({"sparse": torch.eye(2).to_sparse(), "complex": torch.ones(1, dtype=torch.cfloat),
                "meta": torch.ones(1, device="meta"), "negated": torch.ones(1)._neg_view(),
                "repeated": torch.ones(1).expand(1 << 40), "plain": torch.ones(1)},
               FOLDER / "refused.pt")

    # The last three name a GPU as their storages' device, as a save from one does.
    torch.serialization.register_package(0, lambda storage: "cuda:0", lambda storage, place: None)
    for protocol in (1, 3, 4):
        torch.save(value, FOLDER / f"legacy-{protocol}.pt", pickle_protocol=protocol,
                   _use_new_zipfile_serialization=False)


if __name__ == "__main__":
    main()
