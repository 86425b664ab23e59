"""How the array tests are declared, and what they assert with."""

import contextlib
import dataclasses
import gc
import re
import unittest
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from ctypes import byref

import ml_dtypes
import numpy
import thc_arrays
import thc_numpy as xp

INVALID_ARGUMENT, OUT_OF_RANGE, OUT_OF_MEMORY, BUSY, CANCELLED = 1, 2, 3, 8, 11
BFLOAT16 = numpy.dtype(ml_dtypes.bfloat16)


@dataclasses.dataclass
class Test:
    name: str
    run: Callable  # It takes a numpy.random.Generator.
    weight: int = 0  # Its cases in each round. With none, it runs once.
    slow: bool = False


TESTS = {}


def test(function=None, *, name=None, weight=0, slow=False):
    def declare(run):
        full_name = f"{run.__module__.removesuffix('_test')}.{name or run.__name__}"
        assert full_name not in TESTS, full_name
        TESTS[full_name] = Test(full_name, run, weight, slow)
        return run

    return declare(function) if function else declare


def backend():
    info = thc_arrays.DeviceInfo()
    thc_arrays.call("thc_device_get_info", thc_arrays.device(), byref(info))
    return info.backend


def on_host():
    return backend() == thc_arrays.HOST


def skip_unless(condition, reason):
    if not condition:
        raise unittest.SkipTest(reason)


def memory():
    """The pool's statistics, once queued work has finished."""
    gc.collect()  # A caught exception's frames hold arrays, in a cycle.
    thc_arrays.call("thc_device_synchronize", thc_arrays.device())
    return thc_arrays.memory_info(thc_arrays.device())


@contextlib.contextmanager
def new_streams(count):
    streams = [thc_arrays.new_stream(thc_arrays.device()) for _ in range(count)]
    try:
        yield streams
    finally:
        for stream in streams:
            thc_arrays.thc.thc_stream_release(stream)


def in_threads(work, items):
    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(work, items))


def is_float(dtype):
    return dtype.kind == "f" or dtype == BFLOAT16


def epsilon(dtype):
    return float(ml_dtypes.finfo(dtype).eps)


def widened(values):
    """Floats in a type that has room for the rounding errors of their own."""
    if not is_float(values.dtype):
        return values
    return values.astype(numpy.longdouble if values.itemsize >= 8 else "float64")


def assert_same(ours, expected, tolerance=None, signed_zeros=False):
    """The types and shapes are equal, and the values too, unless a tolerance is given."""
    actual = ours.to_numpy() if isinstance(ours, xp.Array) else ours
    expected = numpy.asarray(expected)
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape), (
        f"got {actual.dtype}{list(actual.shape)}, not {expected.dtype}{list(expected.shape)}")
    if actual.tobytes() == expected.tobytes():
        return
    if actual.dtype == bool:
        actual, expected = actual.view("uint8"), expected.view("uint8")
    got, wanted = widened(actual), widened(expected)
    right = got == wanted
    if is_float(actual.dtype):
        if tolerance is not None:
            # The neighbour of the greatest number is infinity.
            top = widened(numpy.asarray(ml_dtypes.finfo(actual.dtype).max))
            distance = abs(got.clip(-top, top) - wanted.clip(-top, top))
            right |= (distance <= tolerance) & (numpy.isfinite(tolerance) | numpy.isfinite(wanted))
        if signed_zeros:
            right &= (got != 0) | (wanted != 0) | (numpy.signbit(got) == numpy.signbit(wanted))
        right |= numpy.isnan(got) & numpy.isnan(wanted)
    if not right.all():
        place = tuple(map(int, numpy.argwhere(~right)[0]))
        error = AssertionError(f"{(~right).sum()} of {right.size} differ: at {list(place)} is "
                               f"{actual[place]!r}, not {expected[place]!r}")
        error.place = place
        raise error


@contextlib.contextmanager
def refused(*words, code=None):
    """The block fails, with a message that has each of these words, numbers or shapes."""
    try:
        yield
    except thc_arrays.Error as error:
        assert code in (None, error.code), f"the code is {error.code}, not {code}: {error}"
        for word in words:
            pattern = str(word)
            if isinstance(word, tuple):
                pattern = r"\D{1,3}".join(map(str, word))
            if not isinstance(word, str):
                pattern = rf"(?<![\w.]){pattern}(?!\d)"
            assert re.search(pattern, str(error)), f"{word!r} is not in: {error}"
    else:
        raise AssertionError(f"there was no error about {words}")
