"""examples/search.c finds the rows that NumPy finds. Usage: search_test.py PROGRAM [ROWS]"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy

COLUMNS, QUERIES, NEAREST = 384, 32, 10
# Scores are halves, so rows whose scores differ by less than this may change places.
TOLERANCE = 1e-3


def unit_rows(values):
    values = values.astype("float32")
    return values / numpy.linalg.norm(values, axis=1, keepdims=True).clip(1e-12)


def search(program, table, queries):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("table.npy", "queries.npy")]
        for path, values in zip(paths, (table, queries)):
            numpy.save(path, values)
        return subprocess.run([program, *paths], capture_output=True, text=True, check=False)


def main(program, rows="2000"):
    rng = numpy.random.default_rng(1)
    table = rng.standard_normal((int(rows), COLUMNS), "float32")
    # The squares of the longest rows pass the greatest half, and one row has no direction.
    table = (table * rng.uniform(0.1, 300, (len(table), 1)).astype("float32")).astype("float16")
    table[0] = 0
    chosen = rng.integers(1, len(table), size=QUERIES)
    queries = unit_rows(table[chosen]) + rng.normal(0, 0.03, (QUERIES, COLUMNS)).astype("float32")

    found = search(program, table, queries)
    assert found.returncode == 0, found.stderr
    cosines = unit_rows(queries) @ unit_rows(table).T
    for line, scores, best in zip(found.stdout.splitlines(), cosines, chosen, strict=True):
        pairs = [pair.split(":") for pair in line.split()]
        found_rows = [int(row) for row, _ in pairs]
        assert len(set(found_rows)) == NEAREST and found_rows[0] == best, line
        expected = numpy.sort(scores)[:-NEAREST - 1:-1]
        for ours in scores[found_rows], [float(score) for _, score in pairs]:
            numpy.testing.assert_allclose(ours, expected, rtol=0, atol=TOLERANCE)

    mismatched = search(program, table[:20], queries[:, :57])
    assert mismatched.returncode == 1 and "57" in mismatched.stderr, mismatched.stderr


if __name__ == "__main__":
    main(*sys.argv[1:])
