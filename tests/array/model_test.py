"""Random writes, views and releases from several threads and streams agree with NumPy's arrays."""

import numpy
import thc_numpy as xp
from harness import assert_same, in_threads, memory, new_streams, test
from samples import Sample, between, pick

THREADS, SLOTS, SIZE = 4, 5, 4000


def play(rng, streams, shared, mix):
    """Each thread has arrays of its own, and all read `shared`. Each call takes any stream."""
    slots = [Sample.of(rng.integers(100, size=SIZE, dtype="int32")) for _ in range(SLOTS)]

    def part(x):
        start = 4 * between(rng, 0, SIZE // 8)
        return x.view("slice", [start, start + SIZE // 2, 1])

    for _ in range(100):
        slot, stream = between(rng, 0, SLOTS - 1), pick(rng, streams)
        x, y = slots[slot], pick(rng, [*slots, shared])
        match between(rng, 0, 6):
            case 0:
                slots[slot] = Sample(x.ours.add(y.ours, stream=stream), x.theirs + y.theirs)
            case 1:
                target, source = part(x), part(y)
                target.ours.assign(source.ours, stream=stream)
                target.theirs[...] = source.theirs
            case 2:
                indices = rng.integers(SIZE, size=64)
                x.ours.add_at(xp.asarray(indices, stream=pick(rng, streams)), 3, stream=stream)
                numpy.add.at(x.theirs, indices, 3)
            case 3:
                slots[slot] = Sample(y.ours.sort(stream=stream), numpy.sort(y.theirs))
            case 4:
                number = between(rng, 0, 9)
                slots[slot] = Sample(mix(x.ours, y.ours, number, stream=stream),
                                     x.theirs * number - y.theirs.max())
            case 5:
                slots[slot] = Sample(y.ours.copy(stream=stream), y.theirs.copy())
            case 6:
                assert_same(x.ours.to_numpy(stream), x.theirs)
    for x in slots:
        assert_same(x.ours, x.theirs)


@test(weight=1)
def threads_and_streams_see_calls_in_order(rng):
    def run(rngs):
        shared = Sample.of(rng.integers(100, size=SIZE, dtype="int32"))
        mix = xp.record(lambda x, y, number: x * number - y.max(), shared.ours, shared.ours, 1)
        with new_streams(3) as streams:
            in_threads(lambda own: play(own, [None, *streams], shared, mix), rngs)

    live = memory().live_bytes
    run(rng.spawn(THREADS))
    assert memory().live_bytes <= live
