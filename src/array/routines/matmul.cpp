// Turns a matmul into batches of products, and gives each to a BLAS if one takes it.
#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "array/apply.hpp"
#include "array/routines/device/routines.hpp"
#include "array/routines/host/routines.hpp"
#include "array/routines/operands.hpp"
#include "array/routines/routines.hpp"
#include "backend/blas.hpp"
#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/lazy.hpp"
#include "memory/streams/long_work.hpp"

namespace thc::array::routines {
namespace {

using backend::Blas;

// What came of looking for a back end's library. Looking again would cost a search of the disk.
struct BlasSearch {
  explicit BlasSearch(Blas* blas) {
    if (!environment_flag("THC_BLAS", true)) {
      absence = "THC_BLAS is 0";
    } else if (blas != nullptr) {
      try {
        name = blas->open();
      } catch (const Error& error) {
        if (error.code() != ErrorCode::unavailable) throw;
        absence = error.what();
      }
    }
  }

  const char* name = nullptr;
  std::string absence = "the back end has none";
};

const BlasSearch& search_for_blas(Device& device) {
  static std::array<Lazy<BlasSearch>, backend::kind_slots> searches;
  return searches[static_cast<std::size_t>(device.backend().kind())].get(
      [&] { return std::make_unique<BlasSearch>(device.driver().blas()); });
}

Blas* blas_for(ElementType type, Device& device) {
  Blas* blas = device.driver().blas();
  const bool serves = blas != nullptr && blas->multiplies(type);
  return serves && search_for_blas(device).name != nullptr ? blas : nullptr;
}

// Nothing unless the rows or the columns are contiguous, and lie in ascending order.
std::optional<Blas::Matrices> as_blas_matrices(const Array& array) {
  const std::size_t rows = array.layout().rank() - 2;
  const std::int64_t batch_stride = rows == 0 ? 0 : stride_of(array, rows - 1);
  if (batch_stride < 0) return std::nullopt;
  for (const bool transposed : {false, true}) {
    const std::size_t major = transposed ? rows + 1 : rows;
    const std::size_t minor = transposed ? rows : rows + 1;
    const std::int64_t length = array.shape()[minor];
    const std::int64_t leading = array.shape()[major] == 1 ? length : stride_of(array, major);
    if ((length == 1 || stride_of(array, minor) == 1) && leading >= length) {
      return Blas::Matrices{address_of(array), transposed, leading, batch_stride};
    }
  }
  return std::nullopt;
}

// `change` makes a contiguous array of another. It is not given the repeats of a broadcast batch.
Array remade(const Array& operand, const auto& change) {
  Layout distinct = operand.layout();
  for (std::size_t axis = 0; axis + 2 < distinct.rank(); ++axis) {
    if (stride_of(operand, axis) == 0) distinct.shape[axis] = 1;
  }
  const Array made = change(operand.with(distinct));
  return made.with(made.layout().viewed(View::broadcasting(made.shape(), operand.shape())));
}

bool multiply_by_blas(Blas& blas, const Product& product, Stream& stream) {
  const std::optional first = as_blas_matrices(product.first);
  const std::optional second = as_blas_matrices(product.second);
  if (!first || !second) return false;
  const Blas::Gemm gemm{
      product.result.type(),
      product.batch(),
      product.rows(),
      product.columns(),
      product.depth(),
      *first,
      *second,
      {address_of(product.result), false, product.columns(), stride_of(product.result, 0)}};
  std::optional<Array> workspace;
  if (const auto bytes = static_cast<std::int64_t>(blas.workspace_bytes(gemm)); bytes != 0) {
    workspace = Array::allocate(ElementType::uint8, {bytes}, stream);
  }
  const DirectUse use({&product.first, &product.second},
                      {&product.result, workspace ? &*workspace : nullptr}, stream);
  constexpr std::int64_t long_terms = std::int64_t{1} << 36;
  if (product.result.size() > long_terms / product.depth()) long_work::note(stream);
  return blas.multiply(stream.queue(), gemm, workspace ? address_of(*workspace) : nullptr);
}

// An axis that the first operand, the second and the result step along together.
struct BatchAxis {
  std::int64_t extent;
  std::array<std::int64_t, 3> strides;

  bool continues(const BatchAxis& inner) const {
    return std::ranges::equal(strides, inner.strides, {}, {},
                              [&](std::int64_t stride) { return stride * inner.extent; });
  }
};

// A matmul with as few axes as its strides allow.
class Batches {
 public:
  Batches(const Array& first, const Array& second, const Array& result)
      : arrays_{first, second, result}, last_(result.layout().rank() - 1) {
    // Rows count as the innermost axis, so that a batch which shares its second operand joins them.
    axes_.push_back(axis_at(last_ - 1));
    axes_[0].strides[1] = 0;
    for (std::size_t axis = last_ - 1; axis-- > 0;) {
      const BatchAxis outer = axis_at(axis);
      BatchAxis& inner = axes_.back();
      if (outer.extent == 1) continue;
      if (inner.extent == 1 && outer.strides[1] == 0) {
        inner = outer;
      } else if (outer.continues(inner)) {
        inner.extent *= outer.extent;
      } else {
        axes_.push_back(outer);
      }
    }
    if (axes_.size() == 1) axes_.push_back({1, {}});
    // The longest axis is the batch of each product, and the rest are looped over.
    std::sort(axes_.begin() + 1, axes_.end(),
              [](const BatchAxis& a, const BatchAxis& b) { return a.extent > b.extent; });
  }

  std::int64_t count() const {
    std::int64_t products = 1;
    for (std::size_t i = 2; i < axes_.size(); ++i) products *= axes_[i].extent;
    return products;
  }

  Product product(std::int64_t number) const {
    const auto part = [&](std::size_t which) {
      const Array& array = arrays_[which];
      const bool is_second = which == 1;
      Layout layout{{axes_[1].extent, is_second ? array.shape()[last_ - 1] : axes_[0].extent,
                     array.shape()[last_]},
                    {array.layout().place.offset,
                     {axes_[1].strides[which],
                      is_second ? stride_of(array, last_ - 1) : axes_[0].strides[which],
                      stride_of(array, last_)}}};
      std::int64_t rest = number;
      for (std::size_t i = 2; i < axes_.size(); rest /= axes_[i++].extent) {
        layout.place.offset += rest % axes_[i].extent * axes_[i].strides[which];
      }
      return array.with(std::move(layout));
    };
    return {part(0), part(1), part(2)};
  }

 private:
  BatchAxis axis_at(std::size_t axis) const {
    return {
        arrays_[2].shape()[axis],
        {stride_of(arrays_[0], axis), stride_of(arrays_[1], axis), stride_of(arrays_[2], axis)}};
  }

  std::array<Array, 3> arrays_;
  std::size_t last_;
  std::vector<BatchAxis> axes_;  // The rows, then the batch, then the rest.
};

// The host's BLAS has no 16-bit types. Widening them pays once each element is used often.
bool is_worth_widening(const Array& result, Stream& stream) {
  constexpr std::int64_t least_uses = 32;
  const Shape& shape = result.shape();
  return (result.type() == ElementType::float16 || result.type() == ElementType::bfloat16) &&
         is_host(stream) && std::min(shape.back(), shape[shape.size() - 2]) >= least_uses &&
         blas_for(ElementType::float32, stream.device()) != nullptr;
}

void multiply_as_floats(const Array& first, const Array& second, const Array& result,
                        Stream& stream) {
  const auto widen = [&](const Array& each) { return astype(each, ElementType::float32, stream); };
  const Array wide = Array::allocate(ElementType::float32, result.shape(), stream);
  matmul(remade(first, widen), remade(second, widen), wide, stream);
  storage::copy({result.storage(), &stream}, result.span().offset, {wide.storage(), &stream},
                wide.span(), Conversion::saturate);
}

}  // namespace

const char* blas_name(Device& device) {
  device.require_usable();
  const BlasSearch& search = search_for_blas(device);
  if (search.name == nullptr) fail(ErrorCode::unavailable, "{}", search.absence);
  return search.name;
}

void matmul(const Array& first, const Array& second, const Array& result, Stream& stream) {
  if (is_worth_widening(result, stream)) return multiply_as_floats(first, second, result, stream);
  const auto compact = [&](const Array& operand) { return copy(operand, stream); };
  Blas* blas = blas_for(result.type(), stream.device());
  const auto suited = [&](const Array& operand) {
    return blas == nullptr || as_blas_matrices(operand) ? operand : remade(operand, compact);
  };
  Batches batches(suited(first), suited(second), result);
  // Copies make one batch of everything, which beats launching many small products.
  constexpr std::int64_t most_launches = 8;
  constexpr std::int64_t small_product = 1 << 20;
  if (batches.count() > most_launches && !is_host(stream) &&
      (first.size() + second.size()) / batches.count() < small_product) {
    batches = {compact(first), compact(second), result};
  }
  for (std::int64_t number = 0; number < batches.count(); ++number) {
    const Product product = batches.product(number);
    if (blas != nullptr && multiply_by_blas(*blas, product, stream)) continue;
    (is_host(stream) ? on_host::multiply : on_device::multiply)(product, stream);
  }
}

}  // namespace thc::array::routines
