"""Arrays share memory with tensors and with other libraries, whatever their strides."""

import gc
import importlib
import importlib.util
import weakref
from ctypes import byref, c_int64

import numpy
import thc_arrays
import thc_numpy as xp
from harness import assert_same, backend, on_host, refused, skip_unless, test
from samples import TYPES, pick, random_shape, sample

NUMPY_TYPES = [name for name in TYPES if name != "bfloat16"]


def from_tensor(tensor, strides=None):
    listed = strides and (c_int64 * len(strides))(*strides)
    return xp.Array(
        thc_arrays.handle_from("thc_array_from_tensor", byref(tensor.descriptor), listed))


def to_tensor(x):
    descriptor = thc_arrays.Descriptor()
    thc_arrays.call("thc_array_to_tensor", x.handle, byref(descriptor))
    return thc_arrays.Tensor(descriptor)


@test
def a_tensor_and_its_array_share_memory(rng):
    values = numpy.arange(12, dtype="int32").reshape(3, 4)
    x = xp.asarray(values)
    tensor = to_tensor(x[1:])
    assert (tensor.shape, tensor.to_bytes()) == ((2, 4), values[1:].tobytes())
    assert_same(from_tensor(tensor, [1, 2]), values[1:].reshape(4, 2).T)
    from_tensor(tensor)[0] = 77
    values[1] = 77
    assert_same(x, values)
    with refused("contiguous"):
        to_tensor(x.T)


@test
def strides_that_leave_the_storage_are_refused(rng):
    tensor = thc_arrays.Tensor.new("float32", (2, 3))
    for strides in [4, 1], [-3, 1], [1 << 62, 1 << 62], [xp.INT64_MIN, 1]:
        with refused():
            from_tensor(tensor, strides)


@test
def elements_that_share_memory_are_read_only(rng):
    tensor = thc_arrays.Tensor.new("float32", (3, 3))
    for strides in [0, 1], [1, 1], [2, 1]:
        assert from_tensor(tensor, strides).info.flags & xp.READ_ONLY, strides
    assert not from_tensor(tensor, [1, 3]).info.flags & xp.READ_ONLY


@test(weight=1)
def any_view_goes_to_numpy_and_back_with_no_copy(rng):
    x = sample(rng, random_shape(rng, large=0), pick(rng, NUMPY_TYPES))
    ours = xp.from_dlpack(x.theirs)
    assert_same(ours, x.theirs)
    back = numpy.from_dlpack(ours)
    assert_same(back, x.theirs)
    assert not x.theirs.size or back.ctypes.data == x.theirs.ctypes.data
    if on_host():
        assert_same(numpy.from_dlpack(x.ours), x.theirs)


@test
def a_write_reaches_the_view_that_numpy_gave(rng):
    values = numpy.zeros((4, 6), "int32")
    expected = values.copy()
    expected[::-2, 1::2].T[...] = [1, 2]
    ours = xp.from_dlpack(values[::-2, 1::2].T)
    ours[:] = xp.from_dlpack(numpy.int32([1, 2]))
    ours.to_numpy()
    assert_same(values, expected)


@test
def two_imports_of_one_memory_overlap_as_in_numpy(rng):
    values = numpy.arange(100_000, dtype="int32")
    expected = values[::-1].copy()
    ours = xp.from_dlpack(values)
    ours[:] = xp.from_dlpack(values[::-1])
    assert_same(ours, expected)


@test
def the_last_view_frees_their_array(rng):
    theirs = numpy.arange(6)[::-1]
    alive, view = weakref.ref(theirs), xp.from_dlpack(theirs)[1:]
    del theirs
    assert_same(view, [4, 3, 2, 1, 0])
    del view
    gc.collect()
    assert alive() is None


@test
def a_read_only_array_stays_so_in_both_directions(rng):
    with refused("read-only"):
        xp.from_dlpack(numpy.frombuffer(b"abcd", "uint8"))[::2] = 0
    broadcast = xp.from_dlpack(numpy.ones(3)).broadcast_to(shape=(2, 3))
    assert not numpy.from_dlpack(broadcast).flags.writeable


@test
def strided_views_go_to_pytorch_and_back(rng):
    skip_unless(backend() == thc_arrays.CUDA and importlib.util.find_spec("torch"),
                "it needs PyTorch and CUDA")
    torch = importlib.import_module("torch")
    theirs = torch.arange(240, device="cuda").reshape(4, 6, 10).float()
    for view in theirs.permute(2, 0, 1), theirs[1:, ::2, 3:], theirs[:, :1].expand(4, 5, 10):
        assert_same(xp.from_dlpack(view) * 2, view.cpu().numpy() * 2)
    values = rng.normal(size=(6, 10)).astype("float32")
    ours = xp.asarray(values)
    shared = torch.from_dlpack(ours.T[1::2])
    assert_same(shared.cpu().numpy(), values.T[1::2])
    shared += 1
    values.T[1::2] += 1
    assert_same(ours, values)
