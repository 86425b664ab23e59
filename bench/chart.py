#!/usr/bin/env python3
"""Draws docs/speed.svg, the README's chart, from the tables of docs/performance.md.

It writes the SVG itself, since a plotting library's bytes change with its version.
"""

import argparse
import math
import re
import sys
from dataclasses import dataclass
from html import escape
from pathlib import Path

from table import Row

ROOT = Path(__file__).resolve().parent.parent
CHART = ROOT / "docs" / "speed.svg"

# A bar's label, and how its row in the tables starts.
BARS = {
    "Nearest centre, fused": "nearest of 64 centres for 1 Mi",
    "Allocate and free 4 KiB": "new + free, 4 KiB",
    "Black-Scholes, fused": "Black-Scholes, 64 Mi",
    "Heat step, fused": "five-point heat step, 8192",
    "Load a cached 4 GiB file": "cached 4 GiB file to the device, mapped",
    "Upload 1 GiB": "upload 1 GiB",
    "Softmax, fused": "softmax over the rows of 16384",
    "Transposed copy": "transposed copy of 16384",
    "Sort": "sort, 64 Mi",
    "Search a million embeddings": "matmul and top 10 over 1 Mi x 384 float16, 32",
    "Multiply matrices": "matmul 8192",
    "Add arrays": "x + x, 256 Mi",
    "Cumulative sum": "cumulative sum, 256 Mi",
}

WIDTH, TOP, ROW_HEIGHT = 800, 86, 28
LABELS_END, LEVEL, PER_DOUBLING, FIGURES_END = 214, 272, 54, 784
STYLE = """
text { font: 13px sans-serif; fill: #1f2328 }
.title, .ratio { font-weight: bold } .title { font-size: 16px } .note { font-size: 12px }
.paper { fill: #ffffff } .note { fill: #59636e }
.grid { stroke: #d1d9e0 } .level { stroke: #59636e }
.faster { fill: #0969da } .slower { fill: #bc4c00 }
@media (prefers-color-scheme: dark) {
text { fill: #f0f6fc }
.paper { fill: #0d1117 } .note { fill: #9198a1 }
.grid { stroke: #3d444d } .level { stroke: #9198a1 }
.faster { fill: #4493f8 } .slower { fill: #db6d28 }
}
"""


@dataclass(frozen=True)
class Bar:
    label: str
    ratio: float
    figures: str

    @property
    def ratio_text(self) -> str:
        return f"{self.ratio:.{0 if self.ratio >= 10 else 1 if self.ratio >= 2 else 2}f}×"


def read_bar(tables: str, label: str, work: str) -> Bar:
    """Against the better of PyTorch's two allocators, where the row has both."""
    lines = [line for line in tables.splitlines() if line.startswith(f"| {work}")]
    if len(lines) != 1:
        sys.exit(f'bench/chart.py: {len(lines)} rows of docs/performance.md start with "{work}"')
    ours, listing = (cell.strip() for cell in lines[0].split("|")[2:4])
    figure, unit = ours.split()
    peers = dict(re.findall(r"(PyTorch[^;]*|expandable segments) ([\d,.]+)", listing))
    row = Row(work, unit, float(figure.replace(",", "")),
              {name: float(text.replace(",", "")) for name, text in peers.items()}, {}, [])
    ratio, best = min((row.ratio(name) or 0, name) for name in peers)
    return Bar(label, ratio, f"{figure} vs {peers[best]} {unit}")


def x_of(ratio: float) -> int:
    return round(LEVEL + PER_DOUBLING * math.log2(ratio))


def text(x: int, y: int, words: str, style: str = "", anchor: str = "start") -> str:
    return f'<text x="{x}" y="{y}" class="{style}" text-anchor="{anchor}">{escape(words)}</text>'


def draw(bars: list[Bar]) -> str:
    bottom = TOP + ROW_HEIGHT * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 32}" '
        f'viewBox="0 0 {WIDTH} {bottom + 32}">',
        f"<style>{STYLE}</style>",
        '<rect class="paper" width="100%" height="100%" rx="8"/>',
        text(16, 28, "libthc's speed as a multiple of PyTorch's", "title"),
        text(16, 48, "One H100. Eager PyTorch, with its better allocator. Logarithmic scale.",
             "note"),
        text(FIGURES_END, TOP - 8, "libthc vs PyTorch", "note", "end"),
    ]
    for tick in (0.5, 1, 2, 5, 10, 20, 50):
        parts += [f'<path class="{"level" if tick == 1 else "grid"}" '
                  f'd="M{x_of(tick)} {TOP}V{bottom}"/>',
                  text(x_of(tick), bottom + 18, f"{tick:g}×", "note", "middle")]
    for index, bar in enumerate(bars):
        y, end = TOP + ROW_HEIGHT * index, x_of(bar.ratio)
        faster = bar.ratio >= 1
        parts += [
            text(LABELS_END, y + 19, bar.label, anchor="end"),
            f'<rect class="{"faster" if faster else "slower"}" x="{min(end, LEVEL)}" y="{y + 5}" '
            f'width="{max(abs(end - LEVEL), 1)}" height="18"/>',
            # On its own paper, so that no line of the grid runs through it.
            f'<rect class="paper" x="{max(end, LEVEL) + 2}" y="{y + 5}" width="52" height="18"/>',
            text(max(end, LEVEL) + 6, y + 19, bar.ratio_text, "ratio"),
            text(FIGURES_END, y + 19, bar.figures, "note", "end"),
        ]
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if the chart is stale")
    check = parser.parse_args().check
    tables = (ROOT / "docs" / "performance.md").read_text(encoding="utf-8")
    bars = [read_bar(tables, label, work) for label, work in BARS.items()]
    bars.sort(key=lambda bar: -bar.ratio)
    if not check:
        CHART.write_text(draw(bars), encoding="utf-8")
    elif CHART.read_text(encoding="utf-8") != draw(bars):
        sys.exit("docs/speed.svg is stale: run bench/chart.py")
    quoted = re.findall(r"[\d.]+×", (ROOT / "README.md").read_text(encoding="utf-8"))
    if stale := set(quoted) - {bar.ratio_text for bar in bars}:
        sys.exit(f"README.md says {', '.join(sorted(stale))}, and the chart does not")


if __name__ == "__main__":
    main()
