"""Random programs give the same results fused, one operation at a time, and in NumPy.

Most values are small and whole, so most results must agree exactly. For the others, NumPy runs the
program again with rounding errors added at each step, and the spread gives the tolerance.
"""

import dataclasses
import math

import numpy
import reference
import thc_numpy as xp
from harness import assert_same, epsilon, is_float, test, widened
from operation_test import VIEW_GROUP, listed, optional, run, some_flags
from reference import Call, Near, converted, is_array
from samples import between, chance, few, pick, random_axes, random_axis, sample, slicing
from thc_numpy import Flag

MOST_ELEMENTS = 400_000
SIZES = [(5, 7), (8, 12), (16, 4), (33, 64), (4, 128), (100, 9), (6, 6), (37, 260)]
OTHER_SIZES = [*SIZES * 2, (1, 8), (9, 1), (1, 1), (0, 5), (6, 0), (2, 3), (4, 20_000), (30_001, 4),
               (300, 1024)]
SHAPES = ["nm"] * 6 + ["m", "m", "n", "n1", "1m", "mn", "", "2nm"]
TYPES = ["float32"] * 8 + ["int32", "int32", "int64", "float64", "float16", "bfloat16", "uint8",
                           "int16", "bool"]
NUMBERS = [0, 1, 2, 3, 0.5, -2.0, 1.25]
SUMS = {"sum", "cumulative_sum", "matmul"}
# These turn a rounding error into another answer.
JUMPS = set("""floor sign greater less_equal equal not_equal logical_and logical_or logical_not any
    all argmin argmax argsort top_k astype remainder floor_divide assign put add_at
    assign_where""".split())


class Unsuitable(Exception):
    """NumPy refuses the program at this size, or rounding could change its results too much."""


@dataclasses.dataclass(frozen=True)
class Value:
    """An operand that is the program's value of this number. Arguments come first."""

    number: int

    def __str__(self):
        return f"v{self.number}"


def bound(step, values):
    return step.on(values[each.number] if isinstance(each, Value) else each
                   for each in step.operands)


class Evaluation:
    """A run in NumPy. `noise` gives, for a shape, the share of each rounding error to add."""

    def __init__(self, inputs, noise=lambda shape: 0):
        self.values = list(inputs)
        self.rounded = set()
        self.noise = noise

    def add(self, step):
        call = bound(step, self.values)
        rounded = [isinstance(each, Value) and each.number in self.rounded
                   for each in step.operands]
        if any(rounded) and step.name in JUMPS or step.name == "where" and rounded[0]:
            raise Unsuitable
        if sum(numpy.size(each) for each in call.operands) > 5000 and self.is_huge(call):
            raise Unsuitable
        try:
            results = listed(reference.evaluate(call))
        except reference.REFUSALS as error:
            raise Unsuitable from error
        settled = [self.settle(call, result, any(rounded)) for result in results]
        for result, is_rounded in settled:
            if is_rounded:
                self.rounded.add(len(self.values))
            self.values.append(result)

    @staticmethod
    def is_huge(call):
        shapes = [numpy.shape(each) for each in call.operands]
        if call.name in ("matmul", "take", "put", "add_at"):
            return math.prod(shapes[0]) * math.prod(shapes[1]) > 500 * MOST_ELEMENTS
        try:
            return math.prod(numpy.broadcast_shapes(*shapes)) > MOST_ELEMENTS
        except ValueError:
            return False

    def settle(self, call, result, rounded):
        if xp.OPERATIONS[call.name].group == VIEW_GROUP:
            return result, rounded
        error = 0
        if isinstance(result, Near):
            if rounded or not self.is_exact_sum(call):
                rounded, error = True, result.tolerance
            result = result.values
        if result.size > MOST_ELEMENTS or not (abs(widened(result).astype("d")) < 30_000).all():
            raise Unsuitable
        if rounded and is_float(result.dtype):
            error = error + epsilon(result.dtype) * abs(widened(result))
            result = converted(widened(result) + error * self.noise(result.shape), result.dtype)
        return numpy.array(result, order="C"), rounded

    @staticmethod
    def is_exact_sum(call):
        if call.name not in SUMS:
            return False
        quarters = [4 * abs(each.astype("float64")) for each in call.operands]
        total = reference.evaluate(call.on(quarters)).values
        return all((each % 1 == 0).all() for each in quarters) and (total < 1 << 24).all()


class Program:
    def __init__(self, rng, length, families):
        self.rng = rng
        self.size = pick(rng, SIZES)
        self.parameters = [(pick(rng, SHAPES) if index else "nm", pick(rng, TYPES))
                           for index in range(between(rng, 1, 4))]
        self.number_types = [pick(rng, [int, float]) for _ in range(between(rng, 0, 2))]
        self.constants = [sample(rng, pick(rng, [(), (1,), self.size[1:]]), pick(rng, TYPES), few)
                          for _ in range(chance(rng, 0.25))]
        self.examples = self.arguments(self.size)
        self.numpy = Evaluation(self.inputs(self.examples, "theirs"))
        # For each value, the one whose memory it shares.
        self.roots = list(range(len(self.numpy.values)))
        self.read_only = set(self.roots)
        self.steps = []
        for _ in range(20 * length):
            if len(self.steps) < length:
                self.try_step(pick(rng, families))
        made = [number for number, value in enumerate(self.numpy.values) if is_array(value)]
        self.outputs = [made[-1], *(pick(rng, made) for _ in range(pick(rng, [0, 0, 1, 2, 3])))]

    def arguments(self, size):
        extents, arrays = {"n": size[0], "m": size[1], "1": 1, "2": 2}, {}
        arguments = []
        for parameter in self.parameters:
            if parameter not in arrays or chance(self.rng, 0.5):
                shape = tuple(extents[letter] for letter in parameter[0])
                arrays[parameter] = sample(self.rng, shape, parameter[1], few)
            arguments.append(arrays[parameter])
        return arguments + [kind(pick(self.rng, [0, 1, 2, 2.5, 3])) for kind in self.number_types]

    def inputs(self, arguments, library):
        return [getattr(each, library, each) for each in [*arguments, *self.constants]]

    def try_step(self, family):
        try:
            step = family(self)
            self.numpy.add(step)
        except Unsuitable:
            return
        self.steps.append(step)
        while (number := len(self.roots)) < len(self.numpy.values):
            is_view = xp.OPERATIONS[step.name].group == VIEW_GROUP
            self.roots.append(self.roots[step.operands[0].number] if is_view else number)
        # Whether reshape shares memory depends on the size, and a broadcast is read-only.
        if step.name in ("reshape", "broadcast_to"):
            self.read_only.add(self.roots[-1])

    def array(self, suits=lambda value: True, among=None):
        """Later values are likelier, so that programs are deep."""
        numbers = [number for number, value in enumerate(self.numpy.values)
                   if is_array(value) and suits(value) and (among is None or among(number))]
        if not numbers:
            raise Unsuitable
        return Value(pick(self.rng, pick(self.rng, [numbers, numbers[-3:], numbers[-1:]])))

    def ranked(self, **options):
        """A value with at least one axis, and its rank."""
        value = self.array(numpy.ndim, **options)
        return value, self.numpy.values[value.number].ndim

    def operand(self):
        if chance(self.rng, 0.75):
            return self.array()
        if self.number_types and chance(self.rng, 0.6):
            return Value(len(self.parameters) + between(self.rng, 0, len(self.number_types) - 1))
        return pick(self.rng, NUMBERS)

    def indices(self):
        return self.array(lambda value: value.dtype.kind in "iu" and value.size < 5000)

    def run_in_libthc(self, *arguments, recording=None):
        values = [*arguments, *(each.ours for each in self.constants)]
        for step in self.steps:
            values += listed(run(bound(step, values), recording=recording))
        return [values[number] for number in self.outputs]

    def record(self):
        recording = xp.Recording()
        placeholders = [recording.argument(getattr(each, "ours", each)) for each in self.examples]
        return recording.finish(self.run_in_libthc(*placeholders, recording=recording))

    def expected(self, arguments):
        """The outputs, each with its tolerance."""
        def evaluated(*noise):
            evaluation = Evaluation(self.inputs(arguments, "theirs"), *noise)
            for step in self.steps:
                evaluation.add(step)
            return evaluation

        plain = evaluated()
        noises = [lambda shape: 1, lambda shape: -1, lambda shape: self.rng.choice([-1, 1], shape)]
        noisy = [evaluated(noise) for noise in noises if plain.rounded & set(self.outputs)]
        for number in self.outputs:
            value, tolerance = plain.values[number], None
            if number in plain.rounded:
                errors = [abs(widened(each.values[number]) - widened(value)) for each in noisy]
                tolerance = 4 * numpy.max(errors, initial=0)
            yield value, tolerance

    def __str__(self):
        steps = "; ".join(f"{step}" for step in self.steps)
        return (f"recorded with {', '.join(map(str, self.examples + self.constants))}: {steps}; "
                f"gives {', '.join(f'v{number}' for number in self.outputs)}")


# Each family makes a random step for a program.


def arithmetic(program):
    rng = program.rng
    name = pick(rng, """add add add subtract subtract multiply multiply maximum minimum greater
        less_equal equal not_equal logical_and logical_or bitwise_xor remainder floor_divide
        divide""".split())
    return Call(name, [program.array(), program.operand()][::pick(rng, [1, -1])])


def unary(program):
    name = pick(program.rng, "negative abs square floor sign logical_not copy exp tanh sin".split())
    return Call(name, [program.array()])


def choice(program):
    rng = program.rng
    return pick(rng, [
        Call("where", [program.array(), program.array(), program.operand()]),
        Call("clip", [program.array(), 0, 2]),
        Call("astype", [program.array()], dtype=pick(rng, TYPES)),
        Call("full_like", [program.array(), 1]),
    ])


def reduction(program):
    rng, (x, rank) = program.rng, program.ranked()
    name = pick(rng, "sum sum sum max max min mean var any all argmin argmax".split())
    axes = [random_axis(rng, rank)] if name.startswith("arg") else random_axes(rng, rank)
    return Call(name, [x], pick(rng, [axes, [-1], [0]]), Flag.KEEPDIMS * chance(rng, 0.65))


def view(program):
    rng, (x, rank) = program.rng, program.ranked()
    parts = numpy.s_[:, :, :, 1:, :-1, 1:-1, 2:, :-2, ::-1, ::2, 0, -1]
    slices = Call("slice", [x], slicing(pick(rng, parts) for _ in range(rank)))
    return pick(rng, [
        slices, slices, slices,
        Call("transpose", [x], random_axes(rng, rank, rank)),
        Call("flip", [x], random_axes(rng, rank)),
        Call("expand_dims", [x], [random_axis(rng, rank + 1)]),
        Call("reshape", [x], pick(rng, [[-1], [-1, 1], [2, -1], [-1, 4]])),
        Call("broadcast_to", [x], [2, *program.numpy.values[x.number].shape]),
    ])


def rearrangement(program):
    rng, (x, rank) = program.rng, program.ranked()
    axis = random_axis(rng, rank)
    other = program.array(lambda value: value.ndim == rank)
    widths = [between(rng, 0, 2) for _ in range(pick(rng, [1, 2 * rank]))]
    return pick(rng, [
        Call("roll", [x], [pick(rng, [1, -1, 5]), *optional(rng, axis)]),
        Call("pad", [x], widths, pick(rng, [0, Flag.EDGE, Flag.WRAP])),
        Call("pad", [x, 1], widths),
        Call("concat", [x, other, *optional(rng, x, 0.3)], [axis]),
        Call("stack", [x, other], [axis]),
    ])


def gather(program):
    rng, (x, rank) = program.rng, program.ranked()
    name = pick(rng, ["take", "take_along_axis"])
    return Call(name, [x, program.indices()], optional(rng, random_axis(rng, rank), 0.9))


def routine(program):
    rng, (x, rank) = program.rng, program.ranked()
    axis = random_axis(rng, rank)
    return pick(rng, [
        *[Call("matmul", [x, program.ranked()[0]])] * 3,
        Call("sort", [x], [axis], some_flags(rng, Flag.DESCENDING)),
        Call("argsort", [x], [axis]),
        Call("top_k", [x], [1, axis]),
        Call("cumulative_sum", [x], [axis]),
    ])


def write(program):
    rng = program.rng
    x, rank = program.ranked(among=lambda number: program.roots[number] not in program.read_only)
    value = pick(rng, [program.array(), program.array(), 1])
    name = pick(rng, ["assign", "assign", "assign", "put", "add_at", "assign_where"])
    if name == "assign":
        return Call(name, [x, value])
    if name == "assign_where":
        return Call(name, [x, program.array(lambda mask: mask.dtype == bool and mask.ndim), 1])
    if name == "add_at" and is_float(program.numpy.values[x.number].dtype):
        raise Unsuitable  # The order of its sums is not fixed.
    return Call(name, [x, program.indices(), value], [random_axis(rng, rank)])


ELEMENTWISE = [arithmetic] * 4 + [unary, choice]


def check(rng, length, families):
    program = Program(rng, length, families)
    arguments, way = program.examples, "recording"
    try:
        function = program.record()
        for turn in range(3):
            arguments = program.arguments(pick(rng, OTHER_SIZES)) if turn else program.examples
            try:
                expected = list(program.expected(arguments))
            except Unsuitable:
                continue
            ours = [getattr(each, "ours", each) for each in arguments]
            ways = {"fused": function, "one at a time": program.run_in_libthc}
            for way, code in list(ways.items())[:1 if turn else 2]:
                results = code(*ours)
                results = [results] if isinstance(results, xp.Array) else results
                for result, (value, tolerance) in zip(results, expected, strict=True):
                    assert_same(result, value, tolerance)
            for each in arguments[:len(program.parameters)]:
                assert_same((each.base or each).ours, (each.base or each).theirs)
    except Exception as error:
        error.add_note(f"  {way}, with {', '.join(map(str, arguments))}\n  {program}")
        raise


@test(weight=2)
def of_elementwise_steps(rng):
    check(rng, between(rng, 2, 12), ELEMENTWISE)


@test(weight=5)
def of_reductions_that_feed_broadcasts(rng):
    check(rng, between(rng, 2, 8), ELEMENTWISE + [reduction] * 3)


@test(weight=5)
def of_views_and_rearrangements(rng):
    check(rng, between(rng, 2, 8), ELEMENTWISE + [view] * 4 + [rearrangement] * 3 + [gather])


@test(weight=4)
def of_writes(rng):
    check(rng, between(rng, 3, 8), ELEMENTWISE + [view] * 4 + [write] * 8)


@test(weight=5)
def of_all_steps(rng):
    check(rng, between(rng, 4, 14),
          ELEMENTWISE + [reduction, view, routine, write] * 2 + [rearrangement, gather])
