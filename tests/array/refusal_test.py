"""Bad input gets an error that gives the shapes or values, and changes nothing."""

import contextlib
from ctypes import byref, c_int64, c_void_p

import numpy
import thc_arrays
import thc_numpy as xp
from harness import (BUSY, INVALID_ARGUMENT, OUT_OF_MEMORY, OUT_OF_RANGE, assert_same, memory,
                     new_streams, on_host, refused, skip_unless, test)
from thc_numpy import INT64_MAX, INT64_MIN, Flag


def ones(*shape, dtype="float32"):
    return xp.asarray(numpy.ones(shape, dtype))


def array(values, dtype=None):
    return xp.asarray(numpy.array(values, dtype))


# Each is a call, and what its message must have. A tuple is a shape.
BAD_CALLS = {
    "shapes_that_do_not_broadcast": (lambda: ones(2, 3) + ones(4, 5), (2, 3), (4, 5)),
    "three_shapes_that_do_not_broadcast":
        (lambda: xp.where(ones(7, 1, dtype="bool"), ones(1, 3), ones(9, 3)), (9, 3)),
    "an_axis_past_the_rank": (lambda: ones(2, 3).sum(axis=5), "axis", 5),
    "a_negative_axis_past_the_rank": (lambda: ones(2, 3).argmax(axis=-7), "axis", -7),
    "an_axis_given_twice": (lambda: ones(2, 3, 4).sum(axis=(2, -1)), (2, -1)),
    "axes_that_are_no_permutation": (lambda: ones(2, 3, 4).transpose(axes=(0, 1)), "ax[ei]s"),
    "a_reshape_to_another_size": (lambda: ones(2, 3).reshape(shape=(4, 5)), (2, 3), (4, 5)),
    "a_reshape_with_two_unknowns": (lambda: ones(2, 3).reshape(shape=(-1, -1)), -1),
    "a_broadcast_to_a_smaller_shape":
        (lambda: ones(2, 3).broadcast_to(shape=(7, 1)), (2, 3), (7, 1)),
    "a_squeeze_of_a_long_axis": (lambda: ones(2, 37).squeeze(axis=1), 37),
    "a_negative_extent": (lambda: xp.full(1.0, shape=(2, -3)), -3),
    "too_many_axes": (lambda: xp.full(1.0, shape=[1] * 33), 32),
    "a_size_past_64_bits": (lambda: xp.full(1.0, shape=(1 << 40, 1 << 40)), 1 << 40),
    "a_broadcast_past_64_bits": (lambda: ones(1).broadcast_to(shape=(1 << 40, 1 << 40)), 1 << 40),
    "a_pad_past_64_bits": (lambda: ones(3).pad(widths=(INT64_MAX, INT64_MAX)),),
    "a_negative_width": (lambda: ones(3).pad(widths=-2), -2),
    "two_ways_to_pad": (lambda: ones(3).pad(widths=1, edge=True, wrap=True),),
    "an_index_past_the_end": (lambda: ones(13, 2)[17], 17, 13),
    "more_slices_than_axes": (lambda: ones(13)[1, 2],),
    "parts_that_do_not_line_up": (lambda: xp.concat(ones(2, 3), ones(4, 5)), (2, 3), (4, 5)),
    "a_stack_of_two_shapes": (lambda: xp.stack(ones(2, 3), ones(4, 3)), (2, 3), (4, 3)),
    "matrices_that_do_not_fit": (lambda: ones(2, 3) @ ones(4, 5), (2, 3), (4, 5)),
    "a_matmul_of_one_element": (lambda: ones() @ ones(3),),
    "a_number_past_uint8": (lambda: ones(3, dtype="uint8") + 300, 300, "uint8"),
    "a_negative_number_beside_uint32": (lambda: ones(3, dtype="uint32") * -7, -7, "uint32"),
    "a_number_past_half": (lambda: ones(3, dtype="float16") * 70000.0, 70000, "float16"),
    "a_fill_that_does_not_fit": (lambda: xp.full(300, shape=2, dtype="int8"), 300, "int8"),
    "bits_of_floats": (lambda: ones(3) & ones(3), "float32"),
    "indices_that_are_floats": (lambda: ones(3).take(ones(2, dtype="float64")), "float64"),
    "a_mask_of_another_shape": (lambda: ones(2, 3)[ones(4, 5, dtype="bool")], (2, 3), (4, 5)),
    "the_greatest_of_nothing": (lambda: ones(3, 0).max(axis=1), "max"),
    "the_place_of_the_least_of_nothing": (lambda: ones(0).argmin(), "argmin"),
    "a_top_k_past_the_extent": (lambda: ones(13).top_k(count=17), 17, 13),
    "an_arange_with_no_step": (lambda: xp.arange(0, 5, 0), "step"),
    "an_arange_without_end": (lambda: xp.arange(float("inf")),),
    "an_unknown_operation": (lambda: xp.apply("frobnicate", ones(3)), "frobnicate"),
    "too_few_operands": (lambda: xp.add(ones(3)), "add", 2),
    "too_many_operands": (lambda: xp.exp(ones(3), ones(3)), "exp", 2),
    "a_flag_of_another_operation": (lambda: ones(3).exp(keepdims=True), "exp"),
    "integers_where_none_are_taken": (lambda: ones(3).exp(axis=0), "exp"),
    "a_number_where_an_array_is_needed": (lambda: xp.assign(1.0, ones(3)), "assign"),
    "a_draw_with_no_generator": (lambda: xp.uniform(shape=3), "generator"),
    "an_empty_range_of_integers":
        (lambda: xp.integers(17, 13, shape=3, generator=xp.Generator(1)), 17, 13),
    "a_negative_deviation": (lambda: xp.normal(0.0, -2.0, shape=3, generator=xp.Generator(1)), -2),
    "uniform_bounds_in_the_wrong_order":
        (lambda: xp.uniform(17.0, 13.0, shape=3, generator=xp.Generator(1)), 17, 13),
    "uniform_integers": (lambda: xp.uniform(shape=3, dtype="int32", generator=xp.Generator(1)),
                         "int32"),
}


def declare_bad_call(name, code, *words):
    @test(name=name)
    def is_refused(rng):
        live = memory().live_bytes
        with refused(*words):
            code()
        assert memory().live_bytes <= live


for _name, _case in BAD_CALLS.items():
    declare_bad_call(_name, *_case)


@test(weight=1)
def wild_calls_fail_or_give_readable_arrays(rng):
    """The operands, integers and flags are any at all, within what memory allows."""
    operands = [ones(), ones(0), ones(4), ones(2, 4), ones(4, dtype="int64"), ones(4, dtype="bool"),
                0, -1, 2.5, True, 1 << 63, INT64_MIN, float("nan")]
    integers = [0, 0, 1, 1, -1, 2, 4, -5, INT64_MAX, INT64_MIN, 1 << 62]
    names, generator = list(xp.OPERATIONS), xp.Generator(1)
    for _ in range(300 if on_host() else 5):
        name = names[rng.integers(len(names))]
        info = xp.OPERATIONS[name]
        count = rng.integers(info.least_operands, min(info.most_operands, 3) + 1)
        chosen = [operands[index] for index in rng.integers(len(operands), size=count)]
        listed = rng.choice(integers, rng.integers(4) * bool(info.integers)).tolist()
        flags = int(rng.integers(512)) & info.flags & ~Flag.TYPE
        try:
            result = xp.apply(name, *chosen, integers=listed, flags=flags, generator=generator)
            if isinstance(result, xp.Array) and max(result.shape, default=0) < 1000:
                result.to_numpy()
        except thc_arrays.Error as error:
            assert error.code in (INVALID_ARGUMENT, OUT_OF_RANGE, OUT_OF_MEMORY), (
                f"{name}{chosen}{listed}: {error}")


@test
def a_refused_write_changes_nothing(rng):
    values = numpy.arange(12, dtype="int8").reshape(3, 4)
    x = xp.asarray(values)
    writes = [
        (lambda: x.assign(ones(5, 7, dtype="int8")), (5, 7), (3, 4)),
        (lambda: x.assign(ones(3, 4)), "float32", "int8"),
        (lambda: x.assign(2.5), "int8"),
        (lambda: x.assign(300), 300),
        (lambda: x.assign(array([1, 2, 300, 4])), 300),
        (lambda: x.put(array([0, 57, 1]), 9), 57, 12),
        (lambda: x.put(array([0, 1]), array([5, -200])), -200),
        (lambda: x.add_at(array([0, -57]), 9, axis=1), -57, 4),
        (lambda: x.assign_where(x > 4, ones(3, dtype="int8")), 3),
        (lambda: x[:1].broadcast_to(shape=(3, 4)).assign(0), "read-only|broadcast"),
    ]
    for write, *words in writes:
        with refused(*words):
            write()
            x.to_numpy()
        assert_same(x, values)


@test
def a_bad_index_is_an_error_by_the_next_read(rng):
    x = xp.asarray(numpy.arange(13, dtype="float32"))
    for index, dtype in (57, "int64"), (-14, "int32"), (INT64_MIN, "int64"), (1 << 40, "uint64"):
        with refused(index, 13, code=OUT_OF_RANGE):
            x.take(array([0, index, 1], dtype)).to_numpy()
        assert_same(x.take(array([-13, 12])), numpy.float32([0, 12]))
    with refused(code=OUT_OF_RANGE):
        x.take(array([(1 << 64) - 1], "uint64")).to_numpy()


@test
def what_is_computed_from_a_bad_index_is_an_error_too(rng):
    x = ones(4, 4)
    users = [lambda bad: bad + 1, xp.sum, xp.sort, xp.cumulative_sum, xp.nonzero,
             lambda bad: bad @ x,
             lambda bad: bad.to_device(device=thc_arrays.device(thc_arrays.HOST))]
    with new_streams(1) as (stream,):
        users.append(lambda bad: bad.copy(stream=stream))
        for use in users:
            with refused(57, code=OUT_OF_RANGE):
                use(x.take(array([0, 57]), axis=0)).to_numpy()
    with contextlib.suppress(thc_arrays.Error):
        memory()
    assert_same(x + x, numpy.full((4, 4), 2, "float32"))


@test
def a_negative_power_of_an_integer_is_an_error(rng):
    for exponent in -2, array([1, -2, 3]):
        with refused("negative"):
            (array([1, 2, 3]) ** exponent).to_numpy()


@test
def a_sum_past_64_bits_is_an_error(rng):
    for dtype, value in ("int64", 1 << 62), ("int64", -1 << 62), ("uint64", 1 << 63):
        for add_up in xp.sum, xp.cumulative_sum:
            with refused("overflow|64", code=OUT_OF_RANGE):
                add_up(array([value] * 5, dtype)).to_numpy()
    assert_same(array([INT64_MAX, INT64_MAX, -INT64_MAX, -1]).sum(), numpy.int64(INT64_MAX - 1))


@test
def integers_compare_by_value(rng):
    x = array([0, 255], "uint8")
    assert_same(x < 300, [True, True])
    assert_same(x == -1, [False, False])
    assert_same(array([-1, INT64_MAX]) < array([0, 1 << 63], "uint64"), [True, True])


@test
def arrays_of_two_devices_do_not_mix(rng):
    skip_unless(not on_host(), "there is one device")
    here = xp.asarray(numpy.ones(3, "float32"), thc_arrays.device(thc_arrays.HOST))
    for mix in xp.add, xp.concat, xp.matmul, xp.assign:
        with refused("host", code=INVALID_ARGUMENT):
            mix(ones(3), here)


@test
def exhaustion_is_an_error_and_work_goes_on(rng):
    x = ones(1 << 20)
    with refused(code=OUT_OF_MEMORY):
        x[:, None] * x[None, :]
    assert_same(x.sum(), numpy.float32(1 << 20))


@test
def a_read_needs_room_for_exactly_the_elements(rng):
    host = numpy.full(8, 7, "float32")
    x = ones(2, 3)
    with refused(20, 6):
        thc_arrays.call("thc_array_read", x.handle, c_void_p(host.ctypes.data), c_int64(20), None)
    assert (host == 7).all()


@test
def an_array_keeps_its_storage_from_a_resize(rng):
    tensor = thc_arrays.Tensor.new("float32", (2, 3))
    x = xp.Array(thc_arrays.handle_from("thc_array_from_tensor", byref(tensor.descriptor), None))[1]
    with refused(code=BUSY):
        thc_arrays.call("thc_storage_resize", tensor.storage, c_int64(5000), None)
    del x
    thc_arrays.call("thc_storage_resize", tensor.storage, c_int64(5000), None)
