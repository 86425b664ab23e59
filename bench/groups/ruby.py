"""The Ruby gem beside the same calls through bare FFI."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from session import Figures, Session
from table import Row, Target

HERE = Path(__file__).resolve().parent
GEM = HERE.parent.parent / "bindings/ruby"


def rows(session: Session) -> Iterator[Row]:
    # scripts/test-gpu packs a Ruby beside the program.
    packed = shutil.which(session.program.parent / "ruby" / "ruby")
    ruby = packed or shutil.which("ruby")
    if ruby is None:
        print("There is no ruby, so the gem is not measured.", file=sys.stderr)
        return
    environment = {**os.environ, "THC_LIBRARY": str(session.library)}
    if packed is None:
        subprocess.run(["rake", "-C", str(GEM), "compile"], env=environment, check=True)
    figures = Figures.parse(subprocess.run(
        [ruby, "-I", str(GEM / "lib"), str(HERE / "ruby.rb")], env=environment,
        stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines())
    for unit, target in (("us", Target("bare FFI", 1)), ("GB/s", Target("C", 0.9))):
        for work, value in figures.under(f"gem {unit} ").items():
            yield Row(f"Ruby: {work}", unit, value, {},
                      {target.against: figures[f"bare {unit} {work}"]}, [target])
