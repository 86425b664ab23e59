// Matrix products with no BLAS. A task copies blocks of rows and columns into runs of the type that
// it adds in, so that one loop of dot products serves every layout.
#include <algorithm>
#include <array>

#include "array/routines/host/routines.hpp"
#include "array/routines/host/types.hpp"
#include "array/routines/operands.hpp"
#include "base/arithmetic.hpp"
#include "base/floating_environment.hpp"
#include "base/interruption.hpp"
#include "base/vectorised.hpp"
#include "base/workers.hpp"

namespace thc::array::routines::on_host {
namespace {

constexpr std::int64_t block_lines = 32;
constexpr std::int64_t block_depth = 128;

// Rows of the first operand, or columns of the second.
template <class Sum>
struct Block {
  template <class T>
  void load(const T* from, std::int64_t line_stride, std::int64_t depth_stride,
            std::int64_t depth) {
    for (std::int64_t line = 0; line < lines; ++line) {
      const T* source = from + line * line_stride;
      Sum* run = runs[line].data();
      if (depth_stride == 1) {
        for (std::int64_t k = 0; k < depth; ++k) run[k] = wrapped<Sum>(source[k]);
      } else {
        for (std::int64_t k = 0; k < depth; ++k) run[k] = wrapped<Sum>(source[k * depth_stride]);
      }
    }
  }

  std::int64_t lines;
  std::array<std::array<Sum, block_depth>, block_lines> runs;
};

template <class Sum>
Sum dot_product(const Sum* first, const Sum* second, std::int64_t depth) {
  // Separate sums let the compiler use vectors without reordering any.
  constexpr std::int64_t lanes = 16;
  Sum total = 0;
  std::int64_t k = 0;
  if (depth >= lanes) {
    std::array<Sum, lanes> sums{};
    for (; k + lanes <= depth; k += lanes) {
      for (std::int64_t i = 0; i < lanes; ++i) sums[i] += first[k + i] * second[k + i];
    }
    for (std::int64_t i = 0; i < 4; ++i) {
      total += (sums[i] + sums[i + 4]) + (sums[i + 8] + sums[i + 12]);
    }
  }
  for (; k < depth; ++k) total += first[k] * second[k];
  return total;
}

template <class T>
void multiply_block(const Product& product, std::int64_t batch, std::int64_t row,
                    std::int64_t column) {
  using Integer = std::conditional_t<sizeof(T) == 8, std::uint64_t, std::uint32_t>;
  using Real = std::conditional_t<sizeof(T) == 8, double, float>;
  using Sum = std::conditional_t<is_floating<T>, Real, Integer>;
  using Total = std::conditional_t<is_floating<T>, double, std::uint64_t>;
  const auto at = [batch](const Array& array, std::int64_t i, std::int64_t j) {
    return address_of<T>(array) + batch * stride_of(array, 0) + i * stride_of(array, 1) +
           j * stride_of(array, 2);
  };
  const Array& first = product.first;
  const Array& second = product.second;
  Block<Sum> rows;
  Block<Sum> columns;
  rows.lines = std::min(block_lines, product.rows() - row);
  columns.lines = std::min(block_lines, product.columns() - column);
  std::array<Total, block_lines * block_lines> totals;
  std::fill_n(totals.begin(), rows.lines * columns.lines, 0);
  for (std::int64_t k = 0; k < product.depth(); k += block_depth) {
    const std::int64_t depth = std::min(block_depth, product.depth() - k);
    rows.load(at(first, row, k), stride_of(first, 1), stride_of(first, 2), depth);
    columns.load(at(second, k, column), stride_of(second, 2), stride_of(second, 1), depth);
    for (std::int64_t i = 0; i < rows.lines; ++i) {
      for (std::int64_t j = 0; j < columns.lines; ++j) {
        totals[i * columns.lines + j] +=
            dot_product(rows.runs[i].data(), columns.runs[j].data(), depth);
      }
    }
  }
  for (std::int64_t i = 0; i < rows.lines; ++i) {
    std::transform(&totals[i * columns.lines], &totals[i * columns.lines] + columns.lines,
                   at(product.result, row + i, 0) + column, wrapped<T, Total>);
  }
}

}  // namespace

void multiply(const Product& product, Stream& stream) {
  constexpr std::size_t chunk_terms = 1 << 17;
  const DirectUse use({&product.first, &product.second}, {&product.result}, stream);
  const std::size_t down = divide_up(product.rows(), block_lines);
  const std::size_t across = divide_up(product.columns(), block_lines);
  const std::size_t blocks = product.batch() * down * across;
  const std::size_t block_terms = product.result.size() / blocks * product.depth();
  Interruption interruption;
  const workers::Loop loop{.count = blocks,
                           .chunk_size = divide_up(chunk_terms, block_terms),
                           .interruption = &interruption};
  workers::parallel_for(loop, [&](workers::Chunk chunk) {
    interruption.poll();
    const DefaultFloatingEnvironment environment;
    visit_without_sign(product.result.type(), [&]<class T>(T) {
      vectorised([&] {
        for (std::size_t i = chunk.begin; i < chunk.end; ++i) {
          multiply_block<T>(product, i / across / down, i / across % down * block_lines,
                            i % across * block_lines);
        }
      });
    });
  });
}

}  // namespace thc::array::routines::on_host
