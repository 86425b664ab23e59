"""The Ruby gem: its storages beside bare FFI calls, and its arrays and examples beside PyTorch."""

import json
import math
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from session import Figures, Session, seconds_per_call
from table import Row, Target

HERE = Path(__file__).resolve().parent
GEM = HERE.parent.parent / "bindings/ruby"


def sizes_for(on_gpu: bool) -> dict[str, Any]:
    width, layers, words = (1024, 8, 32000) if on_gpu else (256, 2, 1000)
    config = {"hidden_size": width, "num_attention_heads": width // 64, "num_key_value_heads": 4,
              "num_hidden_layers": layers, "rms_norm_eps": 1e-5}
    layer = {"input_layernorm": [width], "post_attention_layernorm": [width],
             "self_attn.q_proj": [width, width], "self_attn.k_proj": [256, width],
             "self_attn.v_proj": [256, width], "self_attn.o_proj": [width, width],
             "mlp.gate_proj": [3 * width, width], "mlp.up_proj": [3 * width, width],
             "mlp.down_proj": [width, 3 * width]}
    weights = {f"model.layers.{number}.{name}.weight": shape
               for number in range(layers) for name, shape in layer.items()}
    weights |= {"model.embed_tokens.weight": [words, width], "model.norm.weight": [width]}
    return {"embeddings": [1 << (20 if on_gpu else 13), 384], "config": config, "weights": weights,
            "tokens": 512 if on_gpu else 64, "paths": 1 << (22 if on_gpu else 15), "steps": 252}


def pytorch_model(torch: Any, sizes: dict[str, Any], device: str) -> Callable[[], object]:
    """The forward pass of examples/ruby/llama.rb, with PyTorch's own norm and attention."""
    functional = torch.nn.functional
    weights = {name.removesuffix(".weight"): torch.randn(shape, device=device) * 0.02
               for name, shape in sizes["weights"].items()}
    tokens = list(range(sizes["tokens"]))
    frequencies = 10000 ** (torch.arange(0, 64, 2, device=device) / -64)

    def norm(x: Any, name: str) -> Any:
        return functional.rms_norm(x, x.shape[-1:], weights[name], 1e-5)

    def rotate(x: Any, cos: Any, sin: Any) -> Any:
        a, b = x.chunk(2, -1)
        return torch.cat([a * cos - b * sin, b * cos + a * sin], -1)

    def forward() -> object:
        angles = torch.arange(len(tokens), device=device)[:, None] * frequencies
        turn = angles.cos(), angles.sin()
        x = weights["model.embed_tokens"][torch.tensor(tokens, device=device)]
        for number in range(sizes["config"]["num_hidden_layers"]):
            layer = f"model.layers.{number}"
            y = norm(x, f"{layer}.input_layernorm")
            q, k, v = ((y @ weights[f"{layer}.self_attn.{each}_proj"].T)
                       .view(1, len(tokens), -1, 64).transpose(1, 2) for each in "qkv")
            y = functional.scaled_dot_product_attention(rotate(q, *turn), rotate(k, *turn), v,
                                                        is_causal=True, enable_gqa=True)
            x = x + y.transpose(1, 2).reshape(x.shape) @ weights[f"{layer}.self_attn.o_proj"].T
            y = norm(x, f"{layer}.post_attention_layernorm")
            gate, up = (y @ weights[f"{layer}.mlp.{each}_proj"].T for each in ("gate", "up"))
            x = x + (functional.silu(gate) * up) @ weights[f"{layer}.mlp.down_proj"].T
        return (norm(x, "model.norm") @ weights["model.embed_tokens"].T)[-1].argmax().item()

    return forward


def pytorch_figures(torch: Any, sizes: dict[str, Any], device: str = "cuda") -> dict[str, float]:
    """The milliseconds of the jobs of ruby_arrays.rb."""
    unit = torch.nn.functional.normalize
    a, b = torch.randn(2, 1024, device=device)
    table = unit(torch.randn(sizes["embeddings"], device=device)).half()
    queries = torch.randn(32, table.shape[1]).tolist()

    def search(lists: list[list[float]]) -> object:
        cosines = unit(torch.tensor(lists, device=device)).half() @ table.T
        return [part.tolist() for part in cosines.topk(10)]

    def price() -> object:
        paths, steps = sizes["paths"], sizes["steps"]
        log, total, log_total = torch.zeros(3, paths, device=device)
        for _ in range(steps):
            log += torch.empty_like(log).normal_(0.01 / steps, 0.2 / math.sqrt(steps))
            total += log.exp()
            log_total += log
        payoffs = [(growth * 100 - 105).clamp(min=0) * math.exp(-0.03)
                   for growth in (log.exp(), total / steps, (log_total / steps).exp())]
        return [(each.mean().item(), each.std().item()) for each in payoffs]

    jobs: dict[str, tuple[int, Callable[[], object]]] = {
        "add": (2000, lambda: a + b), "sum": (2000, lambda: a.sum().item()),
        "search 1": (20, lambda: search(queries[:1])), "search 32": (20, lambda: search(queries)),
        "model": (3, pytorch_model(torch, sizes, device)), "pricing": (1, price)}
    return {name: seconds_per_call(calls, call, getattr(torch, device).synchronize) * 1e3
            for name, (calls, call) in jobs.items()}


def array_rows(session: Session, run: Callable[..., Figures]) -> Iterator[Row]:
    sizes = sizes_for(session.backend == "cuda")
    ours = run("ruby_arrays.rb", json.dumps(sizes))
    torch = session.peer("torch")
    theirs = pytorch_figures(torch, sizes) if torch else {}
    search = "search example, {:,} x {} halves".format(*sizes["embeddings"])
    model = "model example, {num_hidden_layers} layers of {hidden_size}".format(**sizes["config"])
    for name, work, unit, ratio in (
            ("add", "a + b, 1,024 elements", "us", 1.3),
            ("sum", "sum of 1,024, read back", "us", 1.4),
            ("search 1", f"{search}, 1 query", "ms", 1),
            ("search 32", f"{search}, 32 queries", "ms", 1),
            ("model", f"{model}, {sizes['tokens']} tokens", "ms", None),
            ("pricing", f"pricing example, {sizes['paths']:,} paths of 252 steps", "ms", None)):
        scale = 1e3 if unit == "us" else 1
        yield Row(f"Ruby: {work}", unit, ours[name] * scale,
                  {"PyTorch": theirs[name] * scale if theirs else None}, {},
                  [Target("PyTorch", ratio)] if ratio else [])


def rows(session: Session) -> Iterator[Row]:
    # scripts/test-gpu packs a Ruby beside the program.
    packed = shutil.which(session.program.parent / "ruby" / "ruby")
    ruby = packed or shutil.which("ruby")
    if ruby is None:
        print("There is no ruby, so the gem is not measured.", file=sys.stderr)
        return
    environment = {**os.environ, "THC_LIBRARY": str(session.library)}
    if packed is None:
        subprocess.run(["rake", "-C", str(GEM), "compile"], env=environment, check=True,
                       stdout=subprocess.DEVNULL)

    def run(script: str, *arguments: str) -> Figures:
        return Figures.parse(subprocess.run(
            [str(ruby), "-I", str(GEM / "lib"), str(HERE / script), *arguments], env=environment,
            stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines())

    figures = run("ruby.rb")
    for unit, target in (("us", Target("bare FFI", 1)), ("GB/s", Target("C", 0.9))):
        for work, value in figures.under(f"gem {unit} ").items():
            yield Row(f"Ruby: {work}", unit, value, {},
                      {target.against: figures[f"bare {unit} {work}"]}, [target])
    yield from array_rows(session, run)
