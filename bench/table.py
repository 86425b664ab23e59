"""A row of results, and the Markdown that shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

COLUMNS = ("Work", "libthc", "Peers", "Limit", "Ratio")
TARGET_COLUMNS = ("Target", "Result")
# Limits that a target sets, and the hardware does not.
ALLOWANCES = ("allowed", "expandable + 0.01")

# None stands for what this machine could not measure.
Named = Mapping[str, float | None]


@dataclass(frozen=True)
class Target:
    """libthc is to be at least `ratio` times as good as the peer or limit of this name."""

    against: str
    ratio: float


@dataclass(frozen=True)
class Row:
    work: str
    unit: str  # More is better in one that ends with "/s", and less in any other.
    libthc: float
    peers: Named
    limits: Named
    targets: Sequence[Target]

    def ratio(self, against: str) -> float | None:
        other = {**self.peers, **self.limits}.get(against)
        if other is None:
            return None
        return self.libthc / other if self.unit.endswith("/s") else other / self.libthc

    def verdict(self) -> str:
        ratios = [(self.ratio(target.against), target.ratio) for target in self.targets]
        if any(ratio is not None and ratio < wanted for ratio, wanted in ratios):
            return "**missed**"
        if any(ratio is None for ratio, _ in ratios):
            return "not compared"
        return "met" if ratios else ""

    def markdown(self, with_targets: bool) -> str:
        limits = {name: value for name, value in self.limits.items()
                  if with_targets or name not in ALLOWANCES}
        aimed_at = [target.against for target in self.targets]
        compared = [name for name in aimed_at if name in {**self.peers, **limits}]
        compared = compared or list(self.peers)
        ratios = [(self.ratio(name), name) for name in compared]
        cells = [
            self.work,
            f"{_number(self.libthc)} {self.unit}",
            _listing(self.peers),
            _listing(limits),
            "; ".join(f"{ratio:.2f}x {name}" for ratio, name in ratios if ratio is not None),
        ]
        if with_targets:
            cells += ["; ".join(f"{target.ratio:g}x" for target in self.targets), self.verdict()]
        return _line(cells)


def header(with_targets: bool) -> str:
    columns = COLUMNS + (TARGET_COLUMNS if with_targets else ())
    return f"{_line(columns)}\n{'|---' * len(columns)}|"


def _line(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _number(value: float) -> str:
    if 1 <= value < 2:
        return f"{value:.3f}"
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}"


def _listing(named: Named) -> str:
    return "; ".join(
        f"{name} {_number(value)}" for name, value in named.items() if value is not None)
