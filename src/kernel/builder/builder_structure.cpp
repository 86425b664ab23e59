// The builder's variants, threading and blocks.
#include "kernel/builder/builder.hpp"
#include "kernel/builder/misuse.hpp"
#include "kernel/builder/type_rules.hpp"
#include "kernel/ir/limits.hpp"

namespace thc::kernel {
namespace {

void check_elements(int elements, int lowest) {
  if (elements < lowest || elements > int{limits::point_elements}) {
    misuse("a point has {} elements; it may have 1 to {}", elements, limits::point_elements);
  }
}

void check_threading_is_free(const char* what, bool is_set, const Draft& draft) {
  if (is_set) misuse("the {} threads are set a second time", what);
  if (draft.threading_is_used) {
    misuse("the {} threads are set after an array took its extent from them", what);
  }
}

}  // namespace

Draft& Builder::draft() {
  if (!blocks_.in_body()) variant("");
  return drafts_.back();
}

Blocks& Builder::blocks() {
  draft();
  return blocks_;
}

void Builder::end_variant() {
  if (blocks_.in_body()) drafts_.back().body = blocks_.end_body();
}

Program Builder::finish() {
  end_variant();
  if (program_.outputs.empty()) misuse("the kernel has no outputs");
  if (drafts_.empty()) misuse("the kernel has no variants: its body is empty");
  Program program = program_;
  for (const Draft& each : drafts_) {
    program.variants.push_back(complete_variant(program_, each, pool_, variables_));
    check_positions(program.variants.back());
  }
  check_all_used();
  return program;
}

std::int64_t Builder::extent_of(std::string_view what, Node node) {
  const ExpressionId value = value_of(what, node);
  // A constant array may come before the variants that share it, and must not open one.
  std::optional<std::int64_t> extent = pool_.literal_integer(value);
  if (!extent) extent = evaluate_now(program_, draft(), pool_, value);
  if (!extent) {
    misuse("{} needs an integer extent that is known while building; this {} is not", what,
           type_name(pool_.type(value)));
  }
  if (*extent < 1) misuse("{} needs a positive extent, not {}", what, *extent);
  return *extent;
}

void Builder::global_threads(Nodes grid, int elements) {
  constexpr const char* what = "global threads";
  check_elements(elements, 0);
  if (grid.size() > max_axes) {
    misuse("the work has {} axes; the limit is {}", grid.size(), max_axes);
  }
  Threading work{.axes = static_cast<int>(grid.size())};
  const Role first = grid.empty() ? Role::value : find(grid[0]).role;
  if (grid.size() == 1 && (first == Role::input || first == Role::output)) {
    work = threading_over(program_, field_of(what, grid[0]));
  } else {
    for (std::size_t i = 0; i < grid.size(); ++i) {
      const Expression given = pool_[value_of(what, grid[i])];
      work.work[max_axes - grid.size() + i] = given.op == Op::field_extent
                                                  ? WorkExtent{1, given.id, given.axis}
                                                  : WorkExtent{extent_of(what, grid[i])};
    }
  }
  check_threading_is_free("global", draft().work.has_value(), draft());
  work.elements = elements;
  draft().work = work;
  check_element_mode();
}

void Builder::local_threads(int rows, int columns) {
  check_threading_is_free("local", draft().group.has_value(), draft());
  if (rows < 1 || columns < 1 ||
      std::int64_t{rows} * columns > std::int64_t{limits::group_threads}) {
    misuse("a group of {} by {} must have 1 to {} threads", rows, columns, limits::group_threads);
  }
  draft().group = {rows, columns};
}

void Builder::check_element_mode() {
  const Draft& variant = draft();
  if (variant.thread_elements() == 0) return;
  if (variant.writes_points) {
    misuse("a whole point cannot be written in element mode, where each thread has one element");
  }
  if (variant.loop_elements != 0 && variant.loop_elements != variant.thread_elements()) {
    misuse("the element loop has {} elements, but the global threads have {}",
           variant.loop_elements, variant.thread_elements());
  }
}

void Builder::count_part() {
  if (++parts_ > limits::program_size) {
    misuse("the kernel has too many statements; the limit is {}", limits::program_size);
  }
}

void Builder::emit(Statement statement) {
  count_part();
  blocks().add(std::move(statement));
}

void Builder::begin(BlockKind kind) {
  count_part();
  const std::vector<ExpressionId> loads = blocks().begin(kind);
  pool_.confine(loads, blocks_.scope());
  open_blocks_.push_back({pool_.next_id()});
}

void Builder::begin_element_loop(int elements) {
  check_elements(elements, 1);
  if (draft().loop_elements != 0) misuse("a second element loop is not allowed");
  draft().loop_elements = elements;
  check_element_mode();
  blocks().begin_element_loop();
  open_blocks_.push_back({pool_.next_id()});
}

void Builder::test(Node condition) {
  const ExpressionId value = make_condition(pool_, value_of("a condition", condition));
  blocks().test(value);
  open_blocks_.back().condition = condition;
}

void Builder::end() {
  const bool is_loop = blocks().innermost() == BlockKind::loop;
  check_body();
  blocks_.end();
  if (is_loop) check_loop_condition(open_blocks_.back());
  open_blocks_.pop_back();
}

void Builder::jump(std::string_view what, Statement statement) {
  if (blocks().require_loop(what)) draft().element_loop_jumps = true;
  emit(std::move(statement));
}

}  // namespace thc::kernel
