"""Fused functions: recording, calling, iterating, their plans and their cost."""

import contextlib
import ctypes
import os
import re
import tempfile
import threading
import time
from ctypes import byref, c_int64
from pathlib import Path
from unittest import mock

import numpy
import thc_arrays
import thc_numpy as xp
from harness import (CANCELLED, OUT_OF_RANGE, assert_same, in_threads, memory, new_streams, on_host,
                     refused, test)
from random_test import expected_bits

MAX_RECORDED_CALLS = 100_000


def floats(rng, *shape):
    return rng.normal(size=shape).astype("float32")


def softmax(x, library=xp):
    e = library.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)


def layer_norm(x, gain):
    centred = x - x.mean(axis=-1, keepdims=True)
    return centred / ((centred * centred).mean(axis=-1, keepdims=True) + 1e-5) ** 0.5 * gain


def heat(u):
    return u[1:-1, 1:-1] + 0.125 * (u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2]
                                    - 4 * u[1:-1, 1:-1])


def nearest(points, centres):
    return ((points[:, None] - centres[None]) ** 2).sum(axis=-1).argmin(axis=1)


def count_kernels(function, *arguments):
    return len(re.findall(r"^kernel", function.describe(*arguments), re.MULTILINE))


def peak_bytes_of(code):
    """The most memory that it held at once, beyond what was held before."""
    before = memory().live_bytes
    thc_arrays.call("thc_memory_reset_peaks", thc_arrays.device())
    code()
    return memory().peak_live_bytes - before


# Plans


@test
def everyday_jobs_are_one_kernel_each(rng):
    x, row = floats(rng, 300, 512), floats(rng, 512)
    jobs = [(softmax, lambda x: softmax(x, numpy), [x]), (layer_norm, layer_norm, [x, row]),
            (heat, heat, [x]), (lambda x: (x * 2, x + 1)[1], lambda x: x + 1, [x])]
    for code, reference, values in jobs:
        arguments = [xp.asarray(each) for each in values]
        function = xp.record(code, *arguments)
        assert count_kernels(function, *arguments) == 1, function.describe(*arguments)
        expected = reference(*values)
        assert_same(function(*arguments), expected, 4e-6 * abs(expected).max())


@test
def outputs_of_one_shape_share_a_kernel(rng):
    x = xp.asarray(floats(rng, 1000))
    function = xp.record(lambda x: (x.exp() + 1, x.exp() * 2, x > 0), x)
    assert count_kernels(function, x) == 1
    assert count_kernels(xp.record(lambda x: (x + 1, x[::2].sort() * 2), x), x) > 1


@test
def the_nearest_centre_needs_no_array_of_differences(rng):
    points, centres = (rng.integers(-9, 9, size=(count, 16)).astype("f") for count in (2048, 64))
    arguments = xp.asarray(points), xp.asarray(centres)
    function = xp.record(nearest, *arguments)
    differences = 2048 * 64 * 16 * 4
    assert peak_bytes_of(lambda: nearest(*arguments)) >= differences
    assert peak_bytes_of(lambda: function(*arguments)) <= differences / 8
    assert_same(function(*arguments), nearest(points, centres))


@test
def intermediates_share_memory(rng):
    def chain(x):
        for _ in range(20):
            x = (x % 7).cumulative_sum(axis=1)
        return x

    x = xp.asarray(rng.integers(7, size=(512, 256)))
    function = xp.record(chain, x)
    assert peak_bytes_of(lambda: function(x)) <= 5 * 512 * 256 * 8


# Flat cost


@contextlib.contextmanager
def new_kernels():
    """Gives a set, which afterwards has the kernels that the block built."""
    names = set()
    with tempfile.TemporaryDirectory() as folder:
        with mock.patch.dict(os.environ, THC_KERNEL_DUMP=folder):
            yield names
        names.update(path.stem for path in Path(folder).iterdir())


@test
def a_new_number_or_size_compiles_nothing(rng):
    def code(x, scale):
        return softmax(x.asinh().atan() * scale)[1:] + 0.375

    def run(function, rows, columns, number):
        function(xp.asarray(floats(rng, rows, columns)), number).to_numpy()

    function = xp.record(code, xp.asarray(floats(rng, 64, 128)), 1.0)
    with new_kernels() as first:
        run(function, 64, 128, 1.0)
    assert first, "the dump shows the first call's kernel"
    with new_kernels() as later:
        for rows, columns in (64, 128), (65, 128), (91, 120), (200, 104):
            run(function, rows, columns, rng.random())
        run(xp.record(code, xp.asarray(floats(rng, 5, 7)), 2.0), 70, 128, 3.0)
    assert not later


@test
def single_operations_take_numbers_and_extents_as_arguments(rng):
    def run(size, number):
        x = xp.asarray(floats(rng, size))
        for result in x * number, x.roll(shift=size // 3), x.pad(number, widths=size // 8 * 4):
            result.to_numpy()
        x.pow(number + 0.1).to_numpy()
        xp.normal(number, number, shape=size, generator=xp.Generator(size)).to_numpy()

    run(4000, 1.5)
    with new_kernels() as later:
        for size in range(4012, 4400, 12):
            run(size, rng.random())
    assert not later


@test
def ten_thousand_nodes_are_planned_and_run(rng):
    def chain(x, y):
        for step in range(2500):
            x, y = y + x * 3, (x - step) & 0xFFFF
        return x, y

    values = [rng.integers(100, size=50, dtype="int32") for _ in range(2)]
    arguments = [xp.asarray(each) for each in values]
    function = xp.record(chain, *arguments)
    assert count_kernels(function, *arguments) >= 1
    # A device would take minutes to compile it.
    if on_host():
        for ours, theirs in zip(function(*arguments), chain(*values)):
            assert_same(ours, theirs)


@test
def shared_terms_are_computed_once(rng):
    """As a tree, it would have 2^60 nodes."""
    def doubling(x):
        for _ in range(60):
            x = x + x
        return x

    assert_same(xp.fuse(doubling)(xp.asarray([1, -3])), [1 << 60, -3 << 60])


@test
def a_long_chain_of_stencils_does_not_blow_up(rng):
    def smooth(x):
        for _ in range(30):
            x = x[1:] + x[:-1]
        return x

    values = rng.integers(5, size=200)
    assert_same(xp.fuse(smooth)(xp.asarray(values)), smooth(values))


@test
def a_recording_past_the_limit_is_refused(rng):
    recording = xp.Recording()
    x = recording.argument(xp.asarray([1.0]))
    with refused(MAX_RECORDED_CALLS):
        for _ in range(MAX_RECORDED_CALLS + 1):
            x = -x


class HeapInfo(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in
                "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keep".split()]


def heap_bytes():
    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = HeapInfo
    info = mallinfo2()
    return info.uordblks + info.hblkhd


@test(slow=True)
def a_million_calls_leak_nothing(rng):
    x = xp.asarray(floats(rng, 4, 8))
    function = xp.record(lambda x, number: softmax(x * number), x, 1.0)
    footprints = []
    for _ in range(10):
        for count in range(100_000):
            function(x, float(count % 100))
        for count in range(1000):
            xp.record(lambda x: x + count, x)(x)
            xp.full(1.0, shape=1 + count).sum()
        footprints.append((memory().live_bytes, heap_bytes()))
    pool_growth, heap_growth = numpy.median(numpy.diff(footprints, axis=0), axis=0)
    assert pool_growth == 0 and heap_growth < 50_000, footprints


# Recording


@test
def a_function_accepts_other_sizes_but_not_other_types_or_ranks(rng):
    x = xp.asarray(floats(rng, 3, 4))
    function = xp.record(lambda x, number: x * number, x, 2.0)
    assert function.accepts(xp.asarray(floats(rng, 9, 1)), 0.5)
    for arguments in (x[0], 2.0), (x.astype("float64"), 2.0), (x, x), (2.0, 2.0), (x,), (x, 1.0, x):
        assert not function.accepts(*arguments)
        with refused():
            function(*arguments)


@test
def asking_for_a_shape_ties_the_function_to_it(rng):
    def mean(x):
        return x.sum() / x.shape[0]

    four, two = xp.asarray([1.0, 2, 3, 6]), xp.asarray([1.0, 2])
    assert not xp.record(mean, four).accepts(two)
    fused = xp.fuse(mean)
    assert_same(fused(four), 3.0)
    assert_same(fused(two), 1.5)


@test
def a_call_is_checked_at_its_own_sizes_and_numbers(rng):
    x = xp.asarray(numpy.ones((2, 3), "uint8"))
    function = xp.record(lambda x, y, number: x + y + number, x, x, 1)
    with refused((2, 3), (4, 5)):
        function(x, xp.asarray(numpy.ones((4, 5), "uint8")), 1)
    assert_same(function(x, x, 7), numpy.full((2, 3), 9, "uint8"))
    with refused(300, "uint8"):
        function(x, x, 300)


@test
def a_real_array_in_a_recording_is_read_at_each_call(rng):
    weights, x = xp.asarray([1, 2]), xp.asarray([10, 20])
    function = xp.record(lambda x: x + weights, x)
    weights[:] = 5
    assert_same(function(x), [15, 25])
    weights = None
    assert_same(function(x), [15, 25])


@test
def results_are_new_arrays_even_when_they_are_arguments(rng):
    x = xp.asarray([1, 2, 3])
    results = xp.record(lambda x: (x, x, x[::-1], x + 0, x + 0), x)(x)
    for index, result in enumerate(results):
        result[:] = 10 + index
    for index, result in enumerate(results):
        assert_same(result, [10 + index] * 3)
    assert_same(x, [1, 2, 3])


@test
def what_cannot_be_recorded_is_refused(rng):
    real = xp.asarray([1.0, 2.0])
    recording = xp.Recording()
    x, indices = recording.argument(real), recording.argument(xp.asarray([0, 1]))
    assert x.info.flags & xp.PLACEHOLDER
    stranger = xp.Recording().argument(real)
    misuses = [x.to_numpy, x.__dlpack__, x.nonzero, x.argwhere, indices.bincount, lambda: x[x > 1],
               lambda: x.assign(0.0), lambda: x[::-1].put(indices, 0.0), lambda: real.assign(x),
               lambda: x + stranger, lambda: recording.finish(stranger)]
    for misuse in misuses:
        with refused("placeholder|record|argument"):
            misuse()
    function = recording.finish(x * 2)
    with refused("finished"):
        x + 1
    assert_same(function(real, xp.asarray([1, 0])), [2.0, 4.0])


@test
def an_unused_value_is_refused_at_its_line_when_asked(rng):
    x = xp.asarray([1.0])
    recording = xp.Recording(xp.REFUSE_UNUSED)
    placeholder = recording.argument(x)
    for line, code in (56, xp.negative), (57, xp.isnan), (58, xp.square):
        thc_arrays.thc.thc_recording_set_source_position(recording.handle, b"model.rb", line)
        if line == 57:
            code(placeholder)
        else:
            placeholder = code(placeholder)
    with refused(r"model\.rb:57"):
        recording.finish(placeholder)


@test
def a_recorded_bincount_has_exactly_its_length(rng):
    function = xp.record(lambda x: x.bincount(count=4) * 2, xp.asarray([0]))
    assert_same(function(xp.asarray([1, 3, 3])), [0, 2, 0, 4])
    with refused(57, code=OUT_OF_RANGE):
        function(xp.asarray([1, 57])).to_numpy()


@test
def a_bad_index_fails_one_call_and_leaves_its_inputs_whole(rng):
    x, good, bad = xp.asarray([1.0, 2.0, 3.0]), xp.asarray([2, 0]), xp.asarray([2, 57])
    function = xp.record(lambda x, indices: (x * 2)[indices].sum(), x, good)
    with refused(57, code=OUT_OF_RANGE):
        function(x, bad).to_numpy()
    assert_same(function(x, good), 8.0)
    assert_same(x, [1.0, 2.0, 3.0])


@test
def an_index_that_a_select_hides_is_still_checked(rng):
    x, bad = xp.asarray([1.0, 2.0, 3.0]), xp.asarray([2, 57])
    with refused(57, code=OUT_OF_RANGE):
        xp.fuse(lambda x, indices: xp.where(indices < 3, x[indices], 0.0))(x, bad).to_numpy()


# Iterating


@test
def iterating_feeds_results_back(rng):
    start = xp.asarray([0]), xp.asarray([1])
    function = xp.record(lambda a, b: (b, a + b), *start)
    numbers = [0, 1]
    while len(numbers) < 92:
        numbers.append(numbers[-2] + numbers[-1])
    for steps in 0, 1, 2, 3, 50, 89:
        for result, number in zip(function.iterate(steps, *start), numbers[steps:]):
            assert_same(result, [number])
            result[:] = -1
    assert_same(xp.concat(*start), [0, 1])


@test(weight=1)
def iterating_is_calling_in_a_loop(rng):
    def step(u, total, source, rate):
        u = (u.roll(shift=1, axis=0) + u.T * rate + source) % 101
        return u, total + u.sort().sum(axis=0)

    side, steps = int(rng.choice([4, 12, 64])), int(rng.choice([1, 2, 7, 64, 257]))
    u, source = (xp.asarray(rng.integers(100, size=(side, side))) for _ in range(2))
    state = u.T, source[0]
    function = xp.record(step, *state, source, 3)
    results = function.iterate(steps, *state, source, 5)
    for _ in range(steps):
        state = function(*state, source, 5)
    for ours, theirs in zip(results, state):
        assert_same(ours, theirs.to_numpy())


@test
def results_that_cannot_be_fed_back_are_refused(rng):
    x = xp.asarray(floats(rng, 5, 7))
    for code, *words in (heat, (5, 7), (3, 5)), (lambda x: x > 0, "bool"), (lambda x: (x, x),):
        with refused(*words):
            xp.record(code, x).iterate(2, x)
    with refused(-1):
        xp.record(xp.negative, x).iterate(-1, x)


@test
def a_generator_advances_in_every_call_and_step(rng):
    generator, x = xp.Generator(9), xp.asarray(numpy.zeros(10, "uint32"))
    recording = xp.Recording()
    total = recording.argument(x)
    for weight in 1, 3:
        total = total + weight * xp.random_bits(shape=10, generator=generator, recording=recording)
    function = recording.finish(total)
    assert generator.state == (9, 0)

    def drawn(steps):
        return sum(expected_bits(9, 2 * step, [10]) + 3 * expected_bits(9, 2 * step + 1, [10])
                   for step in steps)

    assert_same(function(x), drawn([0]))
    assert_same(function(x), drawn([1]))
    assert_same(function.iterate(300, x), drawn(range(2, 302)))
    assert generator.state == (9, 604)
    del generator, recording, total
    assert_same(function(x), drawn([302]))


def steps_of(progress):
    done, total = c_int64(), c_int64()
    thc_arrays.call("thc_progress_get", progress, byref(done), byref(total))
    return done.value, total.value


@test
def progress_counts_steps_and_cancels_them(rng):
    x = xp.asarray([1, 2, 3])
    function = xp.record(lambda x: x + 1, x)
    progress = thc_arrays.handle_from("thc_progress_new")
    assert_same(function.iterate(100, x, progress=progress), [101, 102, 103])
    assert steps_of(progress) == (100, 100)

    def cancel_once_it_runs():
        deadline = time.monotonic() + 60
        while steps_of(progress)[0] == 100 and time.monotonic() < deadline:
            time.sleep(0.001)
        thc_arrays.thc.thc_progress_cancel(progress)

    live = memory().live_bytes
    canceller = threading.Thread(target=cancel_once_it_runs)
    canceller.start()
    with refused(code=CANCELLED):
        function.iterate(1 << 50, x, progress=progress)
    canceller.join()
    assert steps_of(progress)[0] > 100
    thc_arrays.thc.thc_progress_release(progress)
    assert memory().live_bytes <= live
    assert_same(x, [1, 2, 3])
    assert_same(function(x), [2, 3, 4])


@test
def threads_call_one_function_at_their_own_sizes_and_streams(rng):
    function = xp.record(lambda x, number: (x * number).sort()[::-1] - x.sum(), xp.asarray([1]), 1)

    def work(task):
        own, stream = task
        for _ in range(40):
            values, number = own.integers(100, size=4 * own.integers(1, 200)), int(own.integers(9))
            x = xp.asarray(values, stream=stream)
            ours = function.iterate(2, x, number, stream=stream) if number % 2 else function(
                function(x, number, stream=stream), number)
            for _ in range(2):
                values = numpy.sort(values * number)[::-1] - values.sum()
            assert_same(ours, values)

    with new_streams(4) as streams:
        in_threads(work, list(zip(rng.spawn(4), streams)))
