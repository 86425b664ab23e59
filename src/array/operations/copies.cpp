#include <algorithm>

#include "array/apply.hpp"
#include "base/error.hpp"

namespace thc::array {
namespace {

constexpr int most_joined = 1 << 16;
// Each element of a fused join loads from every piece, so more than these are copied one by one.
constexpr std::size_t most_fused_pieces = 4;

std::vector<Expr> plain_copy(const Site& site) { return {as_array(site.x[0])}; }

std::vector<Expr> converted(const Site& site) {
  if (!site.has(flag::type)) fail(ErrorCode::invalid_argument, "it needs a type");
  return {site.x[0].to(site.type)};
}

std::optional<std::vector<Array>> to_device(const Operation& /*row*/, const Call& call) {
  if (call.device == nullptr) fail(ErrorCode::invalid_argument, "it needs a device");
  const Array& source = array_at(call, 0);
  const auto stream_on = [&](Device& device) -> Stream& {
    const bool is_given = call.stream != nullptr && &call.stream->device() == &device;
    return is_given ? *call.stream : device.default_stream();
  };
  Stream& reading = stream_on(source.device());
  Stream& writing = stream_on(*call.device);
  if (call.stream != nullptr && call.stream != &reading && call.stream != &writing) {
    fail(ErrorCode::invalid_argument, "the stream is of {}, but the copy is from {} to {}",
         call.stream->device().label(), source.device().label(), call.device->label());
  }
  const Array packed = contiguous(source, reading);
  const Array result = Array::allocate(source.type(), source.shape(), writing);
  storage::copy({result.storage(), &writing}, 0, {packed.storage(), &reading}, packed.span(),
                Conversion::saturate);
  return std::vector{result};
}

constexpr RoutineRow concat_routine{
    "concat",
    [](std::span<const Array> pieces, std::span<const Array> results, bool, Stream& stream) {
      Layout part = results[0].layout();
      const Shape& first = pieces[0].shape();
      const auto axis =
          std::mismatch(first.begin(), first.end(), part.shape.begin()).first - first.begin();
      for (const Array& piece : pieces) {
        part.shape = piece.shape();
        const Array target = results[0].with(part);
        run("assign", {&target, &piece}, {}, stream);
        part.place.offset += part.shape[axis] * part.place.steps[axis];
      }
    }};

// `x` moved along each axis by `shifts`, and seen through `shape`.
Expr shifted(Expr x, const Shape& shape, Integers shifts, Boundary boundary) {
  View view = View::identity(shape);
  for (std::size_t axis = 0; axis < shape.size(); ++axis) view.sources[axis].offset = -shifts[axis];
  return x.viewed(view, boundary);
}

std::int64_t checked_sum(std::int64_t first, std::int64_t second) {
  std::int64_t sum = 0;
  if (__builtin_add_overflow(first, second, &sum)) {
    fail(ErrorCode::out_of_range, "an extent of {} + {} is over the limit of 2^63 - 1", first,
         second);
  }
  return sum;
}

Expr joined_along(std::vector<Expr> pieces, std::size_t axis, ElementType type) {
  Graph& graph = pieces[0].graph();
  Shape shape = pieces[0].shape();
  std::int64_t length = 0;
  for (Expr& piece : pieces) {
    if (piece.rank() == shape.size()) shape[axis] = piece.extent(axis);
    if (piece.shape() != shape) {
      fail(ErrorCode::invalid_argument, "the shapes {} and {} differ in more than axis {}",
           describe(pieces[0].shape()), describe(piece.shape()), axis);
    }
    length = checked_sum(length, shape[axis]);
    piece = piece.to(type);
  }
  shape[axis] = length;
  std::erase_if(pieces, [](Expr piece) { return piece.size() == 0; });
  if (pieces.empty()) return filled(graph, {}, type, shape);

  // On the host such loads are not vectorised, since all but one are outside their piece.
  const bool is_large_on_host = graph.target.is_host && pieces[0].size() >= 1 << 12;
  if (pieces.size() > (is_large_on_host ? 1 : most_fused_pieces)) {
    Node node{Routine{&concat_routine}, type, shape};
    for (const Expr piece : pieces) node.operands.push_back(piece.in_memory().id());
    return {graph, std::move(node)};
  }
  const Expr place = iota(graph, shape, coordinate(axis));
  Shape starts(shape.size());
  std::optional<Expr> result;
  for (const Expr piece : pieces) {
    const Expr spread = shifted(piece, shape, starts, Boundary::clamp);
    result = result ? choose(place < starts[axis], *result, spread) : spread;
    starts[axis] += piece.extent(axis);
  }
  return *result;
}

std::vector<Expr> concat(const Site& site) {
  return {joined_along(site.x, site.axis_of(site.x[0].shape(), 0), common_type(site.x))};
}

std::vector<Expr> stack(const Site& site) {
  Shape shape = site.x[0].shape();
  shape.push_back(1);
  const std::size_t axis = site.axis_of(shape, 0);
  std::rotate(shape.begin() + static_cast<std::ptrdiff_t>(axis), shape.end() - 1, shape.end());
  const ElementType type = common_type(site.x);
  std::vector<Expr> pieces;
  for (const Expr each : site.x) {
    if (each.shape() != site.x[0].shape()) {
      fail(ErrorCode::invalid_argument, "the shapes {} and {} differ", describe(site.x[0].shape()),
           describe(each.shape()));
    }
    pieces.push_back(each.to(type).reshaped(shape));
  }
  return {joined_along(std::move(pieces), axis, type)};
}

std::vector<Expr> roll(const Site& site) {
  const Integers given = site.integers;
  if (given.empty() || (given.size() > 1 && given.size() % 2 != 0)) {
    fail(ErrorCode::invalid_argument, "{} is neither one shift nor pairs of a shift and an axis",
         describe(given));
  }
  const Expr whole = as_array(site.x[0]);
  const Expr x = given.size() == 1 ? whole.reshaped({whole.size()}) : whole;
  Shape shifts(x.rank());
  for (std::size_t i = 0; i < given.size(); i += 2) {
    const std::size_t axis = given.size() == 1 ? 0 : checked_axis(given[i + 1], x.shape());
    const std::int64_t extent = std::max<std::int64_t>(x.extent(axis), 1);
    shifts[axis] = (shifts[axis] + given[i] % extent) % extent;
  }
  return {shifted(x, x.shape(), shifts, Boundary::wrap).reshaped(whole.shape())};
}

std::vector<Expr> pad(const Site& site) {
  const Expr x = as_array(site.x[0]);
  const Integers given = site.integers;
  const bool is_listed = given.size() == 1 || given.size() == 2 || given.size() == 2 * x.rank();
  if (!is_listed || std::any_of(given.begin(), given.end(), [](auto width) { return width < 0; })) {
    fail(ErrorCode::invalid_argument,
         "the widths {} must be one, a pair or a pair for each axis of the shape {}, and not "
         "negative",
         describe(given), describe(x.shape()));
  }
  const bool repeats = site.has(flag::edge | flag::wrap);
  if ((repeats && site.x.size() > 1) || (site.has(flag::edge) && site.has(flag::wrap))) {
    fail(ErrorCode::invalid_argument, "it takes just one of a constant, edge and wrap");
  }
  Shape shape = x.shape();
  Shape before;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    before.push_back(given[2 * axis % given.size()]);
    shape[axis] =
        checked_sum(checked_sum(shape[axis], before[axis]), given[(2 * axis + 1) % given.size()]);
  }
  const Expr constant = site.x.size() > 1 ? site.x[1].to(x.type()).broadcast_to({}) : x.like(0);
  const Expr background = constant.broadcast_to(shape);
  if (!repeats) {
    View inside = View::identity(x.shape());
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
      inside.sources[axis].offset = before[axis];
    return {overwritten(background, inside, x)};
  }
  if (x.size() == 0 && background.size() != 0) {
    fail(ErrorCode::invalid_argument, "the shape {} has no elements to repeat",
         describe(x.shape()));
  }
  return {shifted(x, shape, before, site.has(flag::edge) ? Boundary::clamp : Boundary::wrap)};
}

}  // namespace

void add_copies(std::vector<Operation>& table) {
  constexpr Group copies = Group::copy;
  table.push_back({"copy", copies, 1, 1, Takes::none, 0, plain_copy});
  table.push_back({"astype", copies, 1, 1, Takes::none, flag::type, converted});
  table.push_back({"to_device", copies, 1, 1, Takes::none, 0, nullptr, to_device});
  table.push_back({"concat", copies, 1, most_joined, Takes::axis, 0, concat});
  table.push_back({"stack", copies, 1, most_joined, Takes::axis, 0, stack});
  table.push_back({"roll", copies, 1, 1, Takes::shifts, 0, roll});
  table.push_back({"pad", copies, 1, 2, Takes::widths, flag::edge | flag::wrap, pad});
}

}  // namespace thc::array
