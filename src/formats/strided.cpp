#include "formats/strided.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "base/arithmetic.hpp"
#include "formats/decode.hpp"
#include "transfer/scratch.hpp"

namespace thc::formats {
namespace {

constexpr std::size_t most_tile_bytes = 32 * MiB;
constexpr std::size_t most_read_bytes = MiB;
// Reading this much costs about what a system call does, so it may be read for one element.
constexpr std::size_t cheap_read_bytes = 8 * KiB;

// The steps are in stored bytes.
struct GatherAxis {
  std::size_t reach() const { return (extent - 1) * from_step; }

  std::size_t extent;
  std::size_t from_step;
  std::size_t to_step;
};

class Gatherer {
 public:
  Gatherer(const Entry& entry, const Source& stored, const TileWriter& write)
      : entry_(entry),
        stored_(stored),
        write_(write),
        width_(entry.stored_width()),
        tile_elements_(std::min(entry.bytes / width_, most_tile_bytes / element_size(entry.type))),
        tile_(nullptr, tile_elements_ * element_size(entry.type)),
        input_(nullptr, std::min(stored.size, most_read_bytes)) {
    std::size_t to_step = entry.bytes;
    for (std::size_t axis = 0; axis < entry.shape.size(); ++axis) {
      const auto extent = static_cast<std::size_t>(entry.shape[axis]);
      to_step /= extent;
      if (extent == 1) continue;
      axes_.push_back({extent, static_cast<std::size_t>(entry.strides[axis]) * width_, to_step});
    }
  }

  // Halves the outermost axis until the block fits a tile. Each half is a range of the result.
  void write_tiles(std::size_t from, std::size_t to) {
    if (count() > tile_elements_) {
      const auto outermost = std::ranges::find_if(axes_, [](auto axis) { return axis.extent > 1; });
      return halve(*outermost, from, to, [this](auto... at) { write_tiles(at...); });
    }
    const std::span elements(tile_.address(), count() * element_size(entry_.type));
    gather(from, static_cast<std::size_t>(stored_part(entry_, elements).data() - tile_.address()));
    write_(to / width_, elements);
  }

 private:
  std::size_t count() const {
    std::size_t product = 1;
    for (const GatherAxis& axis : axes_) product *= axis.extent;
    return product;
  }

  // Calls `visit(from, to)` for each half of the block, with the axis set to that half.
  template <class Visit>
  static void halve(GatherAxis& axis, std::size_t from, std::size_t to, const Visit& visit) {
    const std::size_t whole = axis.extent;
    const std::size_t half = whole / 2;
    axis.extent = half;
    visit(from, to);
    axis.extent = whole - half;
    visit(from + half * axis.from_step, to + half * axis.to_step);
    axis.extent = whole;
  }

  // Halves the axis that reaches furthest, until one read of the block's span wastes little.
  void gather(std::size_t from, std::size_t to) {
    std::size_t span = width_;
    for (const GatherAxis& axis : axes_) span += axis.reach();
    if (span > std::clamp(4 * count() * width_, cheap_read_bytes, most_read_bytes)) {
      return halve(*std::ranges::max_element(axes_, {}, &GatherAxis::reach), from, to,
                   [this](auto... at) { gather(at...); });
    }
    stored_.read(reinterpret_cast<char*>(input_.address()), from, span);
    if (width_ == 1) copy<1>(axes_, tile_.address() + to, input_.address());
    if (width_ == 2) copy<2>(axes_, tile_.address() + to, input_.address());
    if (width_ == 4) copy<4>(axes_, tile_.address() + to, input_.address());
    if (width_ == 8) copy<8>(axes_, tile_.address() + to, input_.address());
  }

  template <std::size_t width>
  static void copy(std::span<const GatherAxis> axes, std::byte* to, const std::byte* from) {
    const GatherAxis axis = axes.front();
    for (std::size_t at = 0; at < axis.extent; ++at) {
      if (axes.size() == 1) {
        std::memcpy(to + at * axis.to_step, from + at * axis.from_step, width);
      } else {
        copy<width>(axes.subspan(1), to + at * axis.to_step, from + at * axis.from_step);
      }
    }
  }

  const Entry& entry_;
  const Source& stored_;
  const TileWriter& write_;
  std::size_t width_;
  std::size_t tile_elements_;
  transfer::Scratch tile_;
  transfer::Scratch input_;
  std::vector<GatherAxis> axes_;  // Never empty, since one element alone has no strides.
};

}  // namespace

void gather_strided(const Entry& entry, const Source& stored, const TileWriter& write) {
  Gatherer(entry, stored, write).write_tiles(0, 0);
}

}  // namespace thc::formats
