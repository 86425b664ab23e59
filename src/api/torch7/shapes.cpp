#include "api/torch7/shapes.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "api/torch7/checks.hpp"
#include "api/torch7/host_heap.hpp"
#include "api/torch7/host_storage.hpp"

namespace thc::torch7 {
namespace {

using Shape = std::span<const std::int64_t>;

constexpr ShapeStatus fits{0};

Shape shape_in(const THLongStorage* handle) {
  const Storage& storage = host_storage(ElementType::int64, handle);
  return {reinterpret_cast<const std::int64_t*>(storage.data),
          static_cast<std::size_t>(storage.size)};
}

Shape shape_at(const std::int64_t* sizes, std::int64_t rank) {
  constexpr std::int64_t max_rank = 1 << 16;
  if (rank < 0 || rank > max_rank) {
    fail(ErrorCode::invalid_argument, "the rank is {}; it must be 0 to {}", rank, max_rank);
  }
  if (rank > 0) not_null(sizes, "an array of sizes or strides");
  return {sizes, static_cast<std::size_t>(rank)};
}

// The size along `axis`, once the shape is padded in front with ones to `rank` axes.
std::int64_t padded(Shape shape, std::size_t rank, std::size_t axis) {
  const std::size_t padding = rank - shape.size();
  return axis < padding ? 1 : shape[axis - padding];
}

// Where a caller wants to read why shapes do not fit.
struct Complaint {
  ShapeStatus operator()(const std::string& reason) const {
    if (message != nullptr && length > 0) {
      std::snprintf(message, static_cast<std::size_t>(length), "%s", reason.c_str());
    }
    return {};
  }

  char* message;
  int length;
};

THDescBuff describe(Shape shape) {
  std::string whole = "[";
  for (const std::int64_t size : shape) {
    if (whole.size() >= sizeof(THDescBuff::str)) break;
    whole += text("{}{}", whole.size() > 1 ? " x " : "", size);
  }
  whole += ']';
  THDescBuff result{};
  const std::string cut = "...]";
  if (whole.size() >= sizeof result.str)
    whole.replace(sizeof result.str - 1 - cut.size(), whole.size(), cut);
  whole.copy(result.str, whole.size());
  return result;
}

// Returns the extent that the shape's -1 stands for, or -1 if the shape needs none.
std::int64_t missing_size(Shape shape, std::int64_t elements) {
  const auto unknowns = std::count(shape.begin(), shape.end(), -1);
  if (unknowns > 1) {
    fail_argument(1, ErrorCode::invalid_argument,
                  "only one dimension can be inferred, but size '{}' has {}", describe(shape).str,
                  unknowns);
  }
  std::int64_t known = 1;
  bool valid = elements >= 0;
  for (const std::int64_t size : shape) {
    if (size != -1) valid = valid && size >= 0 && !__builtin_mul_overflow(known, size, &known);
  }
  if (valid && unknowns == 0 && known == elements) return -1;
  if (valid && unknowns == 1 && known > 0 && elements % known == 0) return elements / known;
  fail_argument(2, ErrorCode::invalid_argument, "size '{}' is invalid for input with {} elements",
                describe(shape).str, elements);
}

ShapeStatus broadcast(THLongStorage* out, std::span<std::int64_t* const> sizes,
                      const std::int64_t* ranks, Complaint complain) {
  shape_in(out);
  std::size_t rank = 0;
  for (std::size_t each = 0; each < sizes.size(); ++each) {
    rank = std::max(rank, shape_at(sizes[each], ranks[each]).size());
  }
  // Apart from `out`, whose elements may be one of the shapes.
  std::vector<std::int64_t> result(rank, 1);
  for (std::size_t each = 0; each < sizes.size(); ++each) {
    for (std::size_t axis = 0; axis < rank; ++axis) {
      const std::int64_t size = padded(shape_at(sizes[each], ranks[each]), rank, axis);
      if (size < 0) return complain(text("The size {} at dimension {} is negative", size, axis));
      if (size == 1) continue;
      if (result[axis] != 1 && result[axis] != size) {
        return complain(
            text("The size of one shape ({}) must match the size of the other ({}) at "
                 "non-singleton dimension {}",
                 result[axis], size, axis));
      }
      result[axis] = size;
    }
  }
  if (shape_in(out).size() != rank) {
    storage::resize(host_storage(ElementType::int64, out), static_cast<std::int64_t>(rank),
                    nullptr);
  }
  host_storage_raw_copy(ElementType::int64, out, result.data());
  return fits;
}

struct FreeBlock {
  void operator()(std::int64_t* block) const noexcept { std::free(block); }
};
using HeapSizes = std::unique_ptr<std::int64_t[], FreeBlock>;

HeapSizes heap_sizes(std::size_t rank) {
  HeapSizes block(static_cast<std::int64_t*>(host_heap::allocate(rank * sizeof(std::int64_t))));
  if (block == nullptr && rank > 0) throw std::bad_alloc();
  return block;
}

}  // namespace

THDescBuff size_desc(const std::int64_t* sizes, std::int64_t rank) {
  return describe(shape_at(sizes, rank));
}

int size_is_same_size_as(const std::int64_t* a, std::int64_t a_rank, const std::int64_t* b,
                         std::int64_t b_rank) {
  return std::ranges::equal(shape_at(a, a_rank), shape_at(b, b_rank)) ? 1 : 0;
}

std::ptrdiff_t size_n_element(std::int64_t rank, std::int64_t* sizes) {
  const Shape shape = shape_at(sizes, rank);
  if (shape.empty() || std::ranges::count(shape, 0) > 0) return 0;
  std::ptrdiff_t elements = 1;
  for (const std::int64_t size : shape) {
    if (__builtin_mul_overflow(elements, size, &elements)) {
      fail(ErrorCode::invalid_argument, "size '{}' has too many elements", describe(shape).str);
    }
  }
  return elements;
}

THDescBuff long_storage_size_desc(const THLongStorage* sizes) { return describe(shape_in(sizes)); }

THLongStorage* long_storage_new_infer_size(THLongStorage* sizes, std::ptrdiff_t elements) {
  const Shape shape = shape_in(sizes);
  const std::int64_t missing = missing_size(shape, elements);
  auto* result = static_cast<THLongStorage*>(
      host_storage_new_with_size(ElementType::int64, std::ssize(shape)));
  std::replace_copy(shape.begin(), shape.end(), result->data, std::int64_t{-1}, missing);
  return result;
}

ShapeStatus long_storage_infer_size2(THLongStorage* out, std::int64_t* a, std::int64_t a_rank,
                                     std::int64_t* b, std::int64_t b_rank, char* message,
                                     int length) {
  const std::array sizes{a, b};
  const std::array ranks{a_rank, b_rank};
  return broadcast(out, sizes, ranks.data(), {message, length});
}

ShapeStatus long_storage_infer_size_n(THLongStorage* out, int count, std::int64_t** shapes,
                                      std::int64_t* ranks, char* message, int length) {
  if (count < 1) fail(ErrorCode::invalid_argument, "there are {} shapes; the least is 1", count);
  return broadcast(out, {&not_null(shapes, "the array of shapes"), static_cast<std::size_t>(count)},
                   &not_null(ranks, "the array of ranks"), {message, length});
}

ShapeStatus long_storage_infer_expand_geometry(std::int64_t* sizes, std::int64_t* strides,
                                               std::int64_t rank, THLongStorage* target,
                                               std::int64_t** new_sizes, std::int64_t** new_strides,
                                               char* message, int length) {
  const Shape old_sizes = shape_at(sizes, rank);
  const Shape old_strides = shape_at(strides, rank);
  const Shape wanted = shape_in(target);
  not_null(new_sizes, "the address for the new sizes");
  not_null(new_strides, "the address for the new strides");
  const Complaint complain{message, length};
  if (wanted.size() < old_sizes.size()) {
    return complain(text("The expanded rank ({}) must be at least the existing rank ({})",
                         wanted.size(), rank));
  }

  HeapSizes result_sizes = heap_sizes(wanted.size());
  HeapSizes result_strides = heap_sizes(wanted.size());
  const std::size_t added = wanted.size() - old_sizes.size();
  std::int64_t span_of_next = 1;  // The stride that an added axis of size 1 gets.
  for (std::size_t axis = wanted.size(); axis-- > 0;) {
    const std::int64_t old_size = padded(old_sizes, wanted.size(), axis);
    if (wanted[axis] == -1 && axis < added) {
      return complain(text(
          "The expanded size -1 is not allowed in the leading, non-existing dimension {}", axis));
    }
    const std::int64_t size = wanted[axis] == -1 ? old_size : wanted[axis];
    if (size < 0 || (size != old_size && old_size != 1)) {
      return complain(text(
          "The expanded size ({}) must match the existing size ({}) at non-singleton dimension {}",
          size, old_size, axis));
    }
    const std::int64_t stride = axis < added ? span_of_next : old_strides[axis - added];
    result_sizes[axis] = size;
    result_strides[axis] = size == old_size ? stride : 0;
    if (__builtin_mul_overflow(size, result_strides[axis], &span_of_next)) {
      return complain(
          text("The size {} times the stride {} overflows at dimension {}", size, stride, axis));
    }
  }
  *new_sizes = result_sizes.release();
  *new_strides = result_strides.release();
  return fits;
}

}  // namespace thc::torch7
