#include "api/native/calls.hpp"

namespace thc::native {
namespace {

thc_exact_integer to_public(const kernel::ExactInteger& value) {
  return {value.words()[0], value.words()[1], static_cast<int64_t>(value.words()[2])};
}

}  // namespace

static_assert(static_cast<int>(kernel::Reduction::argmax) == THC_REDUCTION_ARGMAX);

void storage_reduce(Storage& storage, int64_t offset, int64_t count, kernel::Reduction reduction,
                    ElementType result_type, void* result, Stream* stream) {
  kernel::reduce(reduction, std::array{kernel::Series{&storage, offset}}, count,
                 {result_type, result}, stream);
}

void storage_dot(Storage& first, int64_t first_offset, Storage& second, int64_t second_offset,
                 int64_t count, ElementType result_type, void* result, Stream* stream) {
  const std::array<kernel::Series, 2> factors{{{&first, first_offset}, {&second, second_offset}}};
  kernel::reduce(kernel::Reduction::dot, factors, count, {result_type, result}, stream);
}

void storage_sum_exact(Storage& storage, int64_t offset, int64_t count, Stream* stream,
                       thc_exact_integer& result) {
  result =
      to_public(kernel::exact_total(std::array{kernel::Series{&storage, offset}}, count, stream));
}

void storage_dot_exact(Storage& first, int64_t first_offset, Storage& second, int64_t second_offset,
                       int64_t count, Stream* stream, thc_exact_integer& result) {
  const std::array<kernel::Series, 2> factors{{{&first, first_offset}, {&second, second_offset}}};
  result = to_public(kernel::exact_total(factors, count, stream));
}

}  // namespace thc::native
