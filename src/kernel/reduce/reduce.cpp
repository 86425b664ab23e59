#include "kernel/reduce/reduce.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/convert_value.hpp"
#include "base/error.hpp"
#include "base/lazy.hpp"
#include "kernel/reduce/host_extremes.hpp"
#include "kernel/reduce/host_reduction.hpp"
#include "kernel/reduce/reduction_program.hpp"
#include "kernel/run/kernel.hpp"
#include "storage/access.hpp"
#include "storage/create.hpp"
#include "transfer/transfer.hpp"

namespace thc::kernel {
namespace {

constexpr std::size_t reduction_count = static_cast<std::size_t>(Reduction::dot) + 1;
std::array<Lazy<Kernel>, reduction_count * element_type_count * 2> reduction_kernels;

const Kernel& reduction_kernel(Reduction reduction, ElementType type, bool fp64) {
  const std::size_t pair =
      static_cast<std::size_t>(reduction) * element_type_count + static_cast<std::size_t>(type);
  return reduction_kernels[2 * pair + (fp64 ? 1 : 0)].get(
      [&] { return std::make_unique<Kernel>(reduction_program(reduction, type, fp64)); });
}

using Temporary = std::unique_ptr<Storage, bool (*)(Storage*)>;

// Each group's result, and for argmax that result's place.
struct Partials {
  Temporary totals{nullptr, storage::release};
  Temporary places{nullptr, storage::release};
};

// See Note [Reductions].
Partials reduce_in_groups(Reduction reduction, std::span<const Series> series, std::int64_t count,
                          Stream& stream) {
  constexpr std::size_t fewest_tiles = 4;
  const std::array<std::int64_t, 2> tiled{count / tile_elements, tile_elements};
  const std::int64_t tail = count % tile_elements;
  // Few enough groups that their results fit in one tile.
  const std::size_t tiles_per_group = std::max(divide_up(tiled[0], tile_elements), fewest_tiles);
  const auto groups =
      std::max<std::int64_t>(static_cast<std::int64_t>(divide_up(tiled[0], tiles_per_group)), 1);

  std::array<FieldArgument, 4> inputs{};
  for (std::size_t i = 0; i < series.size(); ++i) {
    inputs[i] = {series[i].storage, series[i].offset, tiled.data(), 2};
    inputs[series.size() + i] = {series[i].storage, series[i].offset + count - tail, &tail, 1};
  }
  const ElementType type = series[0].storage->type;
  const bool fp64 = stream.device().info().fp64;
  Partials partials;
  const Type total = accumulator_type(reduction, type, fp64);
  partials.totals.reset(&storage::new_pooled(total.kind, groups * total.width, stream));
  if (reduction == Reduction::argmax) {
    partials.places.reset(&storage::new_pooled(ElementType::int64, groups, stream));
  }
  const std::array<FieldArgument, 2> outputs{
      {{partials.totals.get(), 0, &groups, 1}, {partials.places.get(), 0, &groups, 1}}};
  reduction_kernel(reduction, type, fp64)
      .launch({{inputs.data(), 2 * series.size()},
               {outputs.data(), partials.places ? 2U : 1U},
               std::as_bytes(std::span(&tiles_per_group, 1)),
               &stream});
  return partials;
}

// A call's arguments, checked.
class Reducer {
 public:
  Reducer(std::span<const Series> series, std::int64_t count, Stream* stream)
      : series_(series), count_(count), type_(series[0].storage->type) {
    const Device* device = series[0].storage->device;
    for (std::size_t i = 0; i < series.size(); ++i) {
      Storage& storage = *series[i].storage;
      if (storage.type != type_ || storage.device != device) {
        fail(ErrorCode::invalid_argument,
             "the first storage is {} on {}, but the second is {} on {}", element_name(type_),
             device->label(), element_name(storage.type), storage.device->label());
      }
      const storage::Region region =
          storage::region(storage, {series[i].offset, count}, storage::Intent::read, stream);
      stream_ = region.stream;
      addresses_[i] = region.address;
    }
  }

  bool has_integers() const { return type_ != ElementType::bfloat16 && !is_float(type_); }

  ExactInteger integer_total() const {
    if (on_host()) return host::integer_total(host_terms());
    const Partials partials = reduce_in_groups(addition(), series_, count_, *stream_);
    std::vector<std::int64_t> limbs(partials.totals->size);
    storage::read(*partials.totals, storage::whole(*partials.totals), limbs.data(),
                  ElementType::int64, Conversion::saturate, stream_);
    const int width = accumulator_type(addition(), type_, true).width;
    std::array<__int128_t, 4> sums{};
    for (std::size_t i = 0; i < limbs.size(); ++i) sums[i & (width - 1)] += limbs[i];
    ExactInteger total;
    for (int limb = 0; limb < width; ++limb) total.add(sums[limb], limb);
    return total;
  }

  void store_floating_total(ReductionResult result) const {
    if (!on_host()) return read_element(*reduce_on_device(addition()).totals, 0, result);
    double total = host::floating_total(host_terms());
    transfer::copy({static_cast<std::byte*>(result.address), result.type, nullptr},
                   {reinterpret_cast<std::byte*>(&total), ElementType::float64, nullptr}, 1,
                   Conversion::saturate);
  }

  void store_extreme(Reduction reduction, ReductionResult result) const {
    if (count_ == 0) {
      fail(ErrorCode::invalid_argument, "the count is 0, but a least or greatest needs an element");
    }
    if (on_host()) {
      std::int64_t place = 0;
      host::find_extremes(type_, addresses_[0], count_, reduction != Reduction::min, {&place, 1});
      if (reduction == Reduction::argmax) {
        return ExactInteger(place).store(result.type, result.address);
      }
      return read_element(*series_[0].storage, series_[0].offset + place, result);
    }
    const Joined joined = reduce_on_device(reduction);
    read_element(joined.places ? *joined.places : *joined.totals, joined.winner, result);
  }

 private:
  // The result is the one element of `totals`, and its place is element `winner` of `places`.
  struct Joined : Partials {
    std::int64_t winner = 0;
  };

  bool on_host() const { return transfer::is_plain_host(stream_->device()); }
  Reduction addition() const { return series_.size() == 1 ? Reduction::sum : Reduction::dot; }
  host::Terms host_terms() const {
    return {type_, addresses_[0], addresses_[1], static_cast<std::size_t>(count_)};
  }

  Joined reduce_on_device(Reduction reduction) const {
    Joined joined{reduce_in_groups(reduction, series_, count_, *stream_)};
    if (joined.totals->size == 1) return joined;
    Partials last =
        reduce_in_groups(adds_up(reduction) ? Reduction::sum : reduction,
                         std::array{Series{joined.totals.get(), 0}}, joined.totals->size, *stream_);
    if (last.places) read_element(*last.places, 0, {ElementType::int64, &joined.winner});
    joined.totals = std::move(last.totals);
    return joined;
  }

  void read_element(Storage& from, std::int64_t index, ReductionResult to) const {
    const auto read = [&](void* host, ElementType type) {
      storage::read(from, {index, 1}, host, type, Conversion::saturate, stream_);
    };
    if (from.type == to.type || from.type == ElementType::bfloat16 || is_float(from.type)) {
      return read(to.address, to.type);
    }
    visit_element_type(from.type, [&](auto value) {
      read(&value, from.type);
      using Wide =
          std::conditional_t<std::is_signed_v<decltype(value)>, std::int64_t, std::uint64_t>;
      ExactInteger(convert_value<Wide, Conversion::saturate>(value)).store(to.type, to.address);
    });
  }

  std::span<const Series> series_;
  std::int64_t count_;
  ElementType type_;
  Stream* stream_ = nullptr;
  std::array<const std::byte*, 2> addresses_{};
};

// Returns work(reducer). If the device cannot run the kernel, for lack of double precision or of a
// compiler, the reducer has copies on the host.
template <class Work>
auto with_reducer(std::span<const Series> series, std::int64_t count, Stream* stream, Work work) {
  const Reducer reducer(series, count, stream);
  const Storage& first = *series[0].storage;
  try {
    if (first.type != ElementType::float64 || first.device->info().fp64) return work(reducer);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::unavailable || !first.device->usable()) throw;
  }
  std::array<storage::Owned, 2> owners;
  std::array<Series, 2> copies{};
  for (std::size_t i = 0; i < series.size(); ++i) {
    owners[i].reset(&storage::new_pooled(first.type, count, Device::host().default_stream()));
    storage::read(*series[i].storage, {series[i].offset, count}, owners[i]->data, first.type,
                  Conversion::saturate, stream);
    copies[i] = {owners[i].get(), 0};
  }
  return work(Reducer(std::span(copies).first(series.size()), count, nullptr));
}

}  // namespace

void reduce(Reduction reduction, std::span<const Series> series, std::int64_t count,
            ReductionResult result, Stream* stream) {
  with_reducer(series, count, stream, [&](const Reducer& reducer) {
    if (!adds_up(reduction)) return reducer.store_extreme(reduction, result);
    if (!reducer.has_integers()) return reducer.store_floating_total(result);
    reducer.integer_total().store(result.type, result.address);
  });
}

ExactInteger exact_total(std::span<const Series> series, std::int64_t count, Stream* stream) {
  return with_reducer(series, count, stream, [&](const Reducer& reducer) {
    if (!reducer.has_integers()) {
      fail(ErrorCode::invalid_argument, "the storage is {}; an exact total needs integers or bools",
           element_name(series[0].storage->type));
    }
    return reducer.integer_total();
  });
}

}  // namespace thc::kernel
