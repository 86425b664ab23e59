// Matrix products with no BLAS. Groups compute square tiles of the result from local memory, unless
// the result is too narrow for that; then each element is a dot product. If either way leaves the
// device idle, the depth is cut into parts, whose results are added up afterwards.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "array/routines/adder.hpp"
#include "array/routines/device/launch.hpp"
#include "array/routines/device/routines.hpp"

namespace thc::array::routines::on_device {
namespace {

// A group is a square of threads, and each thread has a square of the tile.
constexpr int side_threads = 16;
constexpr int tile_depth = 16;
static_assert(side_threads * side_threads == group_threads);

Value multiply_add(Value first, Value second, Value sum) {
  return kernel::is_float(sum.kind()) ? call("fma", first, second, sum) : sum + first * second;
}

// The buffers and arguments of a kernel that multiplies.
struct ProductArguments {
  struct Operand {
    Buffer buffer;
    Value offset;
    Value batch_stride;
    Value line_stride;  // Between rows of the first operand, or columns of the second.
    Value depth_stride;

    Value start(Value batch, Value line) const {
      return offset + batch * batch_stride + line * line_stride;
    }
  };

  ProductArguments(GroupWriter& w, ElementType type, ElementType stored)
      : first{w.input(type), w.argument(), w.argument(), w.argument(), w.argument()},
        second{w.input(type), w.argument(), w.argument(), w.argument(), w.argument()},
        result(w.output(stored)),
        result_stride(w.argument()),
        batch(w.argument()),
        rows(w.argument()),
        columns(w.argument()),
        depth(w.argument()),
        part_depth(w.argument()),
        team_bits(w.argument(Kind::int32)) {}

  Operand first;
  Operand second;
  Buffer result;  // Its matrices are numbered by part, then by batch.
  Value result_stride;
  Value batch;
  Value rows;
  Value columns;
  Value depth;
  Value part_depth;
  Value team_bits;
};

// Takes the coordinates off a row-major number, from the last axis on.
Value take_coordinate(Value number, Value extent) {
  const Value coordinate = number % extent;
  number.set(number / extent);
  return coordinate;
}

// The sum over a team of 2^team_bits neighbouring threads, which only its first thread gets.
Value team_total(GroupWriter& w, Value own, Value team_bits) {
  const Value sums = w.local_array(own.kind(), group_threads);
  const Value team = team_bits.like(1) << team_bits;
  const Value total = w.let(own);
  w.count_up(team_bits.like(0), team_bits, 1, [&](Value level) {
    const Value half = team >> (level + 1);
    const Value member = w.thread() & (team - 1);
    w.when((member >= half) & (member < half * 2), [&] { sums[w.thread()].set(total); });
    w.synchronize();
    w.when(member < half, [&] { total.set(total + sums[w.thread() + half]); });
  });
  return total;
}

struct MultiplyTiles {
  static constexpr const char* name = "multiply_tiles";
  ElementType type;
  ElementType stored;
  int side_items;
  bool operator==(const MultiplyTiles&) const = default;

  int side() const { return side_items * side_threads; }
  // The padding keeps rows aligned, and spreads a column over the banks.
  int pitch() const { return side() + 4; }

  // Moves a slab of one operand, [tile_depth, side], through registers into local memory.
  class Loader {
   public:
    Loader(const MultiplyTiles& design, GroupWriter& writer,
           const ProductArguments::Operand& operand, Value batch, Value first_line, Value lines)
        : slab(writer.local_array(adder_kind(design.type), tile_depth * design.pitch())),
          w(writer),
          design_(design),
          operand_(operand),
          held_(w.private_array(adder_kind(design.type), design.side_items)) {
      // Neighbouring threads read neighbouring memory.
      const Value by_depth = equal(operand.depth_stride, 1);
      depth_ = where(by_depth, w.thread() % tile_depth, w.thread() / side_threads);
      line_ = where(by_depth, w.thread() / tile_depth, w.thread() % side_threads);
      start_ = operand.start(batch, first_line + line_) + operand.depth_stride * depth_;
      lines_left_ = call("min", lines - first_line, design.side()).to(Kind::int32) - line_;
    }

    void fetch(Value first_depth, Value last_depth) const {
      const Value start = start_ + first_depth * operand_.depth_stride;
      const Value is_deep_enough = first_depth + depth_ < last_depth;
      w.each(design_.side_items, [&](Value i) {
        held_[i].set(operand_.buffer.read_or(start + operand_.line_stride * (i * side_threads),
                                             is_deep_enough & (i * side_threads < lines_left_),
                                             w.number(adder_kind(design_.type), 0)));
      });
    }

    void store() const {
      w.each(design_.side_items, [&](Value i) {
        slab[depth_ * design_.pitch() + line_ + i * side_threads].set(held_[i]);
      });
    }

    Value slab;

   private:
    GroupWriter& w;
    const MultiplyTiles& design_;
    const ProductArguments::Operand& operand_;
    Value held_;
    Value depth_;
    Value line_;
    Value start_;
    Value lines_left_;
  };

  void write(GroupWriter& w) const {
    const ProductArguments a(w, type, stored);
    const Value number = w.let(w.group());
    const auto take_tile = [&](Value lines) {
      return take_coordinate(number, (lines + (side() - 1)) / side()) * side();
    };
    const Value first_column = take_tile(a.columns);
    const Value first_row = take_tile(a.rows);
    const Value matrix = w.let(number);
    const Value batch = take_coordinate(number, a.batch);
    const Value first_depth = number * a.part_depth;
    const Value last_depth = call("min", first_depth + a.part_depth, a.depth);
    const Loader first(*this, w, a.first, batch, first_row, a.rows);
    const Loader second(*this, w, a.second, batch, first_column, a.columns);

    // A thread's lines come in runs of four, which a GPU loads at once.
    const auto line = [&](Value thread, Value i) {
      return thread * 4 + ((i >> 2) * (4 * side_threads) + (i & 3));
    };
    const auto row = [&](Value i) { return line(w.thread() / side_threads, i); };
    const auto column = [&](Value j) { return line(w.thread() % side_threads, j); };
    const Value sums = w.private_array(adder_kind(type), side_items * side_items);
    const auto each_sum = [&](const auto& body) {
      w.each(side_items, [&](Value i) {
        w.each(side_items, [&](Value j) { body(i, j, sums[i * side_items + j]); });
      });
    };
    each_sum([](Value, Value, Value sum) { sum.set(sum.like(0)); });
    first.fetch(first_depth, last_depth);
    second.fetch(first_depth, last_depth);
    w.count_up(first_depth, last_depth, tile_depth, [&](Value depth) {
      first.store();
      second.store();
      w.synchronize();
      first.fetch(depth + tile_depth, last_depth);
      second.fetch(depth + tile_depth, last_depth);
      w.count_up(w.thread().like(0), tile_depth, 1, [&](Value k) {
        each_sum([&](Value i, Value j, Value sum) {
          sum.set(multiply_add(first.slab[k * pitch() + row(i)],
                               second.slab[k * pitch() + column(j)], sum));
        });
      });
      w.synchronize();
    });
    each_sum([&](Value i, Value j, Value sum) {
      const Value at_row = first_row + row(i);
      const Value at_column = first_column + column(j);
      w.when((at_row < a.rows) & (at_column < a.columns), [&] {
        a.result.set(matrix * a.result_stride + at_row * a.columns + at_column,
                     as_element(sum, stored));
      });
    });
  }
};

// A team of threads computes each element.
struct MultiplyLines {
  static constexpr const char* name = "multiply_lines";
  ElementType type;
  ElementType stored;
  bool operator==(const MultiplyLines&) const = default;

  void write(GroupWriter& w) const {
    constexpr int loads = 4;
    const ProductArguments a(w, type, stored);
    const Value team = (a.team_bits.like(1) << a.team_bits).to(Kind::int64);
    const Value member = w.position() & (team - 1);
    const Value number = w.let(w.position() >> a.team_bits);
    const Value column = take_coordinate(number, a.columns);
    const Value row = take_coordinate(number, a.rows);
    const Value matrix = w.let(number);
    const Value batch = take_coordinate(number, a.batch);
    const Value first_depth = number * a.part_depth;
    const Value last_depth = call("min", first_depth + a.part_depth, a.depth);
    const Value first = a.first.start(batch, row);
    const Value second = a.second.start(batch, column);

    const Value zero = w.number(adder_kind(type), 0);
    const Value sum = w.let(zero);
    const auto with_term = [&](Value k, Value total) {
      return multiply_add(a.first.buffer[first + k * a.first.depth_stride].to(zero.kind()),
                          a.second.buffer[second + k * a.second.depth_stride].to(zero.kind()),
                          total);
    };
    const Value next = w.let(first_depth + member);
    const auto take_several = [&] {
      Value total = zero;
      for (int i = 0; i < loads; ++i) total = with_term(next + team * i, total);
      sum.set(sum + total);
      next.set(next + team * loads);
    };
    w.loop_while([&] { return next + team * (loads - 1) < last_depth; }, take_several);
    w.count_up(next, last_depth, team, [&](Value k) { sum.set(with_term(k, sum)); });
    const Value total = team_total(w, sum, a.team_bits);
    w.when(equal(member, 0) & (first_depth < a.depth), [&] {
      a.result.set(matrix * a.result_stride + row * a.columns + column, as_element(total, stored));
    });
  }
};

// Adds up [parts, batch, elements] along its first axis, with a team for each sum.
struct AddParts {
  static constexpr const char* name = "add_parts";
  ElementType type;
  bool operator==(const AddParts&) const = default;

  void write(GroupWriter& w) const {
    const Buffer partial = w.input(adder_kind(type));
    const Buffer result = w.output(type);
    const Value parts = w.argument();
    const Value size = w.argument();
    const Value elements = w.argument();
    const Value result_stride = w.argument();
    const Value team_bits = w.argument(Kind::int32);
    const Value team = size.like(1) << team_bits;
    const Value member = w.position() & (team - 1);
    const Value number = w.let(w.position() >> team_bits);
    const Value sum = w.let(w.number(adder_kind(type), 0));
    w.count_up(member, where(number < size, parts, 0), team,
               [&](Value part) { sum.set(sum + partial[part * size + number]); });
    const Value total = team_total(w, sum, team_bits);
    w.when(equal(member, 0) & (number < size), [&] {
      result.set(number / elements * result_stride + number % elements, as_element(total, type));
    });
  }
};

// The team for a sum of this many terms, as a power of two.
int team_bits_for(std::int64_t terms, int most_threads) {
  const std::int64_t threads = std::clamp<std::int64_t>(terms / 8, 1, most_threads);
  return static_cast<int>(std::bit_width<std::uint64_t>(threads)) - 1;
}

// Threads read neighbouring memory as a team if the larger operand is contiguous along the depth.
// Otherwise they do so by having neighbouring elements of the result, if there are enough.
int team_bits_for(const Product& product) {
  const bool first_is_larger = product.rows() >= product.columns();
  const std::int64_t depth_stride =
      first_is_larger ? stride_of(product.first, 2) : stride_of(product.second, 1);
  const bool is_wide = std::max(product.rows(), product.columns()) >= side_threads;
  return std::abs(depth_stride) > 1 && is_wide ? 0 : team_bits_for(product.depth(), warp_threads);
}

}  // namespace

void multiply(const Product& product, Stream& stream) {
  // A thread with fewer is not worth starting.
  constexpr std::int64_t least_terms = 128;
  const std::int64_t plenty = 2 * threads_to_fill(stream);
  const Array& first = product.first;
  const Array& second = product.second;
  const Array& result = product.result;
  const ElementType type = result.type();
  const std::int64_t rows = product.rows();
  const std::int64_t columns = product.columns();
  const std::int64_t depth = product.depth();

  const bool is_tiled = std::min(rows, columns) > 4 && rows * columns >= 256;
  const bool is_large = std::min(rows, columns) >= 128 && result.size() >= 16 * plenty;
  MultiplyTiles tiles{type, type, is_large && element_size(adder_kind(type)) == 4 ? 8 : 4};
  const int team_bits = is_tiled ? 0 : team_bits_for(product);
  const std::int64_t threads = is_tiled ? product.batch() * pieces_of(rows, tiles.side()) *
                                              pieces_of(columns, tiles.side()) * group_threads
                                        : result.size() << team_bits;
  const std::int64_t part_depth = std::max(
      pieces_of(depth, std::max<std::int64_t>(plenty / threads, 1)), least_terms << team_bits);
  const std::int64_t parts = pieces_of(depth, part_depth);

  const auto run = [&](const auto& design, const Array& output, std::int64_t output_stride) {
    const auto offset = [](const Array& array) {
      return array.layout().place.offset - array.span().offset;
    };
    launch(design,
           {pieces_of(threads * parts, group_threads),
            {&first, &second},
            {&output},
            {offset(first), stride_of(first, 0), stride_of(first, 1), stride_of(first, 2),
             offset(second), stride_of(second, 0), stride_of(second, 2), stride_of(second, 1),
             output_stride, product.batch(), rows, columns, depth, part_depth, team_bits}},
           stream);
  };
  const auto multiply_into = [&](const Array& output, std::int64_t output_stride) {
    tiles.stored = output.type();
    if (is_tiled) return run(tiles, output, output_stride);
    run(MultiplyLines{type, output.type()}, output, output_stride);
  };
  if (parts == 1) return multiply_into(result, stride_of(result, 0));
  const Array partial = Array::allocate(adder_kind(type), {parts, result.size()}, stream);
  multiply_into(partial, rows * columns);
  const int adder_bits = team_bits_for(parts, group_threads);
  launch(AddParts{type},
         {pieces_of(result.size() << adder_bits, group_threads),
          {&partial},
          {&result},
          {parts, result.size(), rows * columns, stride_of(result, 0), adder_bits}},
         stream);
}

}  // namespace thc::array::routines::on_device
