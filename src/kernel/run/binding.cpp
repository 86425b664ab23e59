#include "kernel/run/binding.hpp"

#include <algorithm>
#include <limits>

#include "base/error.hpp"
#include "storage/access.hpp"

namespace thc::kernel {
namespace {

constexpr std::array axis_names{"layers", "rows", "columns"};
constexpr std::int64_t greatest_int = std::numeric_limits<std::int32_t>::max();
constexpr std::int64_t most_threads = std::int64_t{1} << 62;

std::string field_label(const Field& field) {
  return text("{} {}", field.is_output ? "output" : "input", field.slot);
}

// "[4, 1024]".
std::string shape_text(const Extents& extents, int axes) {
  std::string list;
  for (int axis = max_axes - axes; axis < max_axes; ++axis) {
    list += text("{}{}", list.empty() ? "" : ", ", extents[axis]);
  }
  return '[' + list + ']';
}

void require_int_points(std::string_view what, const Extents& extents) {
  if (points_of(extents) <= greatest_int) return;
  fail(ErrorCode::out_of_range,
       "{} has {} points, but the kernel multiplies extents as ints, which reach {}: ask for long "
       "indices and extents",
       what, points_of(extents), greatest_int);
}

void check_argument_count(const char* what, std::size_t given, std::size_t wanted) {
  if (given != wanted) {
    fail(ErrorCode::invalid_argument, "{} {} were given, but the kernel takes {}", given, what,
         wanted);
  }
}

void check_parameter_padding(const Program& program, std::size_t given, std::size_t wanted) {
  std::size_t alignment = 1;
  for (const Type type : program.parameters) alignment = std::max(alignment, type.bytes());
  if (given < wanted || given > round_up(wanted, alignment)) {
    check_argument_count("bytes of parameters", given, wanted);
  }
}

// Where the grid starts in the argument's shape.
const std::int64_t* find_grid(const Field& field, const FieldArgument& argument) {
  if (argument.rank == field.axes) return argument.shape;
  const int parts = field.is_complex() ? 1 : 0;
  const int whole_rank = field.axes + field.order + parts;
  if (argument.rank != whole_rank) {
    fail(ErrorCode::invalid_argument, "its rank is {}, but the field has {} axes{}", argument.rank,
         field.axes,
         whole_rank == field.axes ? "" : text(", or {} with those of its points", whole_rank));
  }
  const auto expect = [&](int place, int wanted) {
    if (argument.shape[place] != wanted) {
      fail(ErrorCode::invalid_argument, "shape[{}] is {}, but the field's points have {} there",
           place, argument.shape[place], wanted);
    }
  };
  const int shape_start = field.interleaved ? field.axes : parts;
  for (int i = 0; i < field.order; ++i) expect(shape_start + i, field.shape[i]);
  if (parts != 0) expect(field.interleaved ? whole_rank - 1 : 0, 2);
  return argument.shape + (field.interleaved ? 0 : whole_rank - field.axes);
}

FieldUse use_by_any_variant(const Program& program, FieldId field) {
  FieldUse all;
  for (const Variant& variant : program.variants) {
    const FieldUse& use = variant.analysis.fields[field];
    all.read |= use.read;
    all.written |= use.written;
    all.only_own_point &= use.only_own_point;
  }
  return all;
}

bool lie_alike(const Field& first, const Field& second) {
  return element_size(first.stored) == element_size(second.stored) &&
         first.components() == second.components() &&
         (first.interleaved == second.interleaved || first.components() == 1);
}

}  // namespace

BoundArguments::BoundArguments(const Program& program, std::size_t parameter_bytes,
                               const Arguments& arguments)
    : program_(program), count_(program.fields.size()) {
  check_argument_count("inputs", arguments.inputs.size(), program.inputs.size());
  check_argument_count("outputs", arguments.outputs.size(), program.outputs.size());
  if (arguments.parameters.size() != parameter_bytes) {
    check_parameter_padding(program, arguments.parameters.size(), parameter_bytes);
  }
  parameters_ = arguments.parameters.first(parameter_bytes);
  stream_ = arguments.stream != nullptr ? arguments.stream
                                        : &arguments.outputs[0].storage->device->default_stream();

  for (FieldId id = 0; id < count_; ++id) {
    const Field& field = program.fields[id];
    try {
      bind(id, (field.is_output ? arguments.outputs : arguments.inputs)[field.slot]);
    } catch (const Error& error) {
      fail(error.code(), "{}: {}", field_label(field), error.what());
    }
  }
  if (program.trusts_indices) return;
  for (const FieldId output : program.outputs) {
    const std::byte* start = fields_[output].address;
    for (FieldId other = 0; other < count_; ++other) {
      const std::byte* other_start = fields_[other].address;
      if (other != output && std::max(start, other_start) <
                                 std::min(start + bytes_[output], other_start + bytes_[other])) {
        check_overlap(output, other);
      }
    }
  }
}

void BoundArguments::bind(FieldId id, const FieldArgument& argument) {
  const Field& field = program_.fields[id];
  Storage& storage = *argument.storage;
  if (storage.type != field.stored) {
    fail(ErrorCode::invalid_argument, "the storage's type is {}, but the field's is {}",
         element_name(storage.type), element_name(field.stored));
  }
  if (storage.device != &stream_->device()) {
    fail(ErrorCode::invalid_argument, "the storage is on {}, but the launch is on device {}",
         storage.device->label(), stream_->device().label());
  }

  Extents& grid = fields_[id].grid = {1, 1, 1};
  const std::int64_t* given = find_grid(field, argument);
  // Extents of 0 are left out, so that no product of the others overflows either.
  std::int64_t scalars = field.components();
  bool empty = false;
  for (int axis = max_axes - field.axes; axis < max_axes; ++axis) {
    const std::int64_t extent = grid[axis] = *given++;
    if (field.fixed[axis] != 0 && extent != field.fixed[axis]) {
      fail(ErrorCode::invalid_argument, "it has {} {}, but the field is fixed at {}", extent,
           axis_names[axis], field.fixed[axis]);
    }
    empty |= extent == 0;
    if (extent < 0 || (extent != 0 && __builtin_mul_overflow(scalars, extent, &scalars))) {
      fail(ErrorCode::out_of_range, "it has {} {}; a field has from 0 to 2^63 - 1 elements", extent,
           axis_names[axis]);
    }
  }

  const storage::Range range{argument.offset, empty ? 0 : scalars};
  const storage::Region region = storage::region_for_device(
      storage, range, field.is_output ? Intent::write : Intent::read, stream_);
  fields_[id].address = region.address;
  bytes_[id] = region.bytes;
  memory_[id] = {{&storage, range.offset, range.count}, region.uses, region.intent};
}

void BoundArguments::check_overlap(FieldId output, FieldId other) {
  const FieldUse other_use = use_by_any_variant(program_, other);
  if (!other_use.accessed()) return;
  const Field& written = program_.fields[output];
  const Field& beside = program_.fields[other];
  const bool same_points = fields_[output].address == fields_[other].address &&
                           fields_[output].grid == fields_[other].grid &&
                           lie_alike(written, beside);
  if (same_points && other_use.only_own_point &&
      use_by_any_variant(program_, output).only_own_point) {
    in_place_.set(output);
    return;
  }
  fail(ErrorCode::invalid_argument, "{} overlaps {}, {}", field_label(written), field_label(beside),
       same_points ? "and a thread reaches beyond its own point in them"
                   : "and they differ in offset, grid or layout");
}

void BoundArguments::check_shape(FieldId id, const FieldUse& use, const Threading& threading,
                                 const Extents& work) const {
  const Field& field = program_.fields[id];
  const Extents& grid = fields_[id].grid;
  const auto refuse = [&](const char* reason) {
    fail(ErrorCode::invalid_argument, "{} has the shape {}, but the work has {}. {}",
         field_label(field), shape_text(grid, field.axes), shape_text(work, threading.axes),
         reason);
  };
  for (int axis = 0; axis < max_axes; ++axis) {
    if (grid[axis] == work[axis] || (grid[axis] == 1 && !use.writes_own_point)) continue;
    if (field.has_axis(axis) || grid[axis] != 1) {
      refuse(
          "A field that is used at the thread's own point must have the work's extents, or 1 where "
          "it is only read. The work has the first output's shape, unless global_threads "
          "(threadsOver in Haskell) gives it another");
    }
    if (work[axis] > 1 && (use.always_writes_own_point || in_place_[id])) {
      refuse("Several threads would write each of its points: use an atomic, or let one write");
    }
  }
}

Launch BoundArguments::describe(const Variant& variant, Group group) const {
  Launch launch{fields(), parameters_, {}, group, {}};
  const std::array<int, max_axes> group_extents{1, group.rows, group.columns};
  std::int64_t threads = variant.threading.threads_per_point();
  for (int axis = 0; axis < max_axes; ++axis) {
    const WorkExtent& source = variant.threading.work[axis];
    const std::int64_t extent = launch.work[axis] =
        source.field == no_id ? source.fixed : fields_[source.field].grid[source.axis];
    const std::size_t groups = divide_up(extent, group_extents[axis]);
    const std::size_t rounded = groups * group_extents[axis];
    launch.groups[axis] = static_cast<std::int64_t>(groups);
    if (variant.analysis.int_indices && rounded > greatest_int) {
      fail(ErrorCode::out_of_range,
           "the work has {} {} in whole groups, but an int index reaches {}: ask for long indices",
           rounded, axis_names[axis], greatest_int);
    }
    if (__builtin_mul_overflow(threads, rounded, &threads) || threads >= most_threads) {
      fail(ErrorCode::out_of_range, "with {} {} the work has 2^62 threads or more", extent,
           axis_names[axis]);
    }
  }
  const bool checks_products = variant.analysis.int_products && !program_.trusts_indices;
  if (checks_products) require_int_points("the work", launch.work);
  for (FieldId id = 0; id < count_; ++id) {
    const FieldUse& use = variant.analysis.fields[id];
    if ((use.reads_own_point || use.writes_own_point) && !program_.trusts_indices) {
      check_shape(id, use, variant.threading, launch.work);
    }
    if (!use.int_extents) continue;
    if (checks_products) require_int_points(field_label(program_.fields[id]), fields_[id].grid);
    const std::int64_t extent = *std::max_element(fields_[id].grid.begin(), fields_[id].grid.end());
    if (extent > greatest_int) {
      fail(ErrorCode::out_of_range,
           "{} has an extent of {}, but an int reaches {}: ask for long extents",
           field_label(program_.fields[id]), extent, greatest_int);
    }
  }
  return launch;
}

}  // namespace thc::kernel
