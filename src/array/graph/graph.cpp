#include "array/graph/graph.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "backend/compiler.hpp"
#include "base/environment.hpp"
#include "base/error.hpp"
#include "storage/tensor.hpp"

namespace thc::array {
namespace {

// Tests set this, so that a machine with no GPU runs the kernels that one would.
bool plans_as_for_gpu() {
  const auto schedule = environment_text("THC_ARRAY_SCHEDULE");
  if (schedule && schedule != "gpu") {
    fail(ErrorCode::invalid_argument, "THC_ARRAY_SCHEDULE is \"{}\"; it must be gpu, or unset",
         *schedule);
  }
  return schedule.has_value();
}

}  // namespace

Layout Node::layout() const {
  Layout result{shape, place};
  result.place.steps.resize(shape.size());
  return result;
}

bool Node::operator<(const Node& other) const {
  return std::tie(operands, type, shape, place, is) <
         std::tie(other.operands, other.type, other.shape, other.place, other.is);
}

Target::Target(const Device& device)
    : is_gpu(device.info().is_gpu || plans_as_for_gpu()),
      is_host(!is_gpu && device.info().immediate),
      fp64(device.info().fp64),
      compute_units(std::max(device.info().compute_units, 1)) {
  if (const backend::Compiler* compiler = device.driver().compiler()) {
    argument_bytes = std::min(argument_bytes, compiler->limits().argument_bytes);
    most_group_threads = static_cast<int>(std::bit_floor(compiler->limits().group_threads));
  }
}

NodeId Graph::add(Node node) {
  element_count(node.shape);
  nodes.push_back(std::move(node));
  return static_cast<NodeId>(nodes.size() - 1);
}

NodeId Graph::add_argument(const Array& array) {
  const storage::Range span = array.span();
  Affine place = array.layout().place;
  place.offset -= span.offset;
  arguments.push_back({array.type(), span.count, misalignment_of(array)});
  return add({Load{arguments.size() - 1}, array.type(), array.shape(), {}, std::move(place)});
}

std::int64_t misalignment_of(const Array& array) {
  const std::size_t size = element_size(array.type());
  const auto start = reinterpret_cast<std::uintptr_t>(array.storage().data) +
                     static_cast<std::size_t>(array.span().offset) * size;
  return static_cast<std::int64_t>(start % 16 / size);
}

}  // namespace thc::array
