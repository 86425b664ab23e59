#include "robustness/model.hpp"

#include <algorithm>
#include <array>
#include <future>
#include <mutex>
#include <numeric>
#include <random>
#include <utility>

#include "robustness/mirror.hpp"
#include "robustness/modelled.hpp"

namespace thc::test {
namespace {

constexpr int walker_count = 4;
constexpr int numbered_streams = 2;

// What the threads have in common.
struct Commons {
  Commons() { THCState_reserveStreams(state, numbered_streams, 1); }

  State state;
  thc_device* device = get_device();
  std::array<OwnedStream, 2> streams{new_stream(), new_stream()};
  Mirror mirror;
  std::mutex mutex;
  Modelled passed;  // Left by one thread for the next, perhaps with work still queued.
};

// One thread's random walk. The seed fixes its choices, but not which storages others pass to it.
class Walker {
 public:
  Walker(Commons& commons, std::uint64_t seed) : commons_(commons), random_(seed) {}

  // Each step makes at least one call.
  void walk(std::int64_t steps) {
    using Step = void (Walker::*)(Modelled&);
    static constexpr Step choices[] = {
        &Walker::create,         &Walker::view,        &Walker::pass_on,   &Walker::resize,
        &Walker::fill_range,     &Walker::write,       &Walker::read,      &Walker::read,
        &Walker::copy,           &Walker::copy,        &Walker::scatter,   &Walker::gather,
        &Walker::launch,         &Walker::sum,         &Walker::overreach, &Walker::use_streams,
        &Walker::torch7_element, &Walker::torch7_whole};
    for (Modelled& each : slots_) create(each);
    for (std::int64_t step = 0; step < steps; ++step) {
      (this->*choices[below(std::size(choices))])(any_slot());
      expect(errors_.calls == 0, errors_.message.c_str());
    }
    for (Modelled& each : slots_) read_range(each, {0, each.size});
  }

 private:
  struct Range {
    std::int64_t offset;
    std::int64_t count;
  };

  // A storage as Torch7's struct, and the state that its calls take.
  struct AsTorch7 {
    AsTorch7(const Modelled& modelled, THCState* running)
        : type(*modelled.type),
          state(modelled.on_host ? nullptr : running),
          storage(result_of<void*>(thc_storage_to_torch7, modelled.storage.get())) {}
    AsTorch7(const AsTorch7&) = delete;
    AsTorch7& operator=(const AsTorch7&) = delete;
    ~AsTorch7() { type.free(state, storage); }

    const ModelledType& type;
    THCState* state;
    void* storage;
  };

  static void expect(bool holds, const char* otherwise) {
    if (!holds) throw std::runtime_error(otherwise);
  }
  static void expect_element(const char* call, double found, Number wanted) {
    if (wanted == uninitialised || found == wanted) return;
    throw std::runtime_error(call + (" gave " + std::to_string(found)) + ", not " +
                             std::to_string(wanted));
  }

  std::int64_t below(std::uint64_t limit) { return static_cast<std::int64_t>(random_() % limit); }
  bool one_in(int chances) { return below(chances) == 0; }
  Number any_number() { return static_cast<Number>(below(Mirror::top + 1)); }
  Modelled& any_slot() { return slots_[below(slots_.size())]; }
  // Mostly from the pool's caches, and now and then from its heap.
  std::int64_t any_size() { return below(one_in(100) ? 80'000 : one_in(10) ? 2'000 : 100); }
  Range any_range(const Modelled& in) {
    if (one_in(4)) return {0, in.size};
    const std::int64_t offset = below(in.size + 1);
    return {offset, below(in.size - offset + 1)};
  }
  thc_stream* any_stream(const Modelled& of) {
    if (of.on_host || one_in(4)) return nullptr;
    return one_in(3) ? own_stream_ : commons_.streams[below(commons_.streams.size())];
  }
  void* room_for(std::int64_t count) {
    if (std::ssize(room_) <= count) room_.resize(count + 1);
    return room_.data();
  }
  std::vector<std::int64_t> any_indices(const Modelled& in) {
    std::vector<std::int64_t> indices(in.size == 0 ? 0 : below(20));
    for (std::int64_t& index : indices) index = below(in.size);
    return indices;
  }

  void create(Modelled& slot) {
    Modelled made;
    made.type = &modelled_types[below(std::size(modelled_types))];
    made.size = any_size();
    made.block = std::make_shared<std::vector<Number>>(made.size, uninitialised);
    if (one_in(2)) {
      made.storage = new_storage(made.type->tag, made.size, commons_.device, any_stream(made));
    } else {
      made.on_host = one_in(3);
      THCState* state = made.on_host ? nullptr : static_cast<THCState*>(commons_.state);
      void* torch7 = made.type->make(state, made.size);
      made.storage.reset(result_of<thc_storage*>(thc_storage_from_torch7, torch7));
      made.type->free(state, torch7);
    }
    slot = std::move(made);
    if (!one_in(4)) write_range(slot, {0, slot.size});
  }

  void view(Modelled& slot) {
    const Modelled& base = any_slot();
    const Range range = any_range(base);
    slot = {new_view(base.storage, range.offset, range.count),
            base.type,
            base.on_host,
            true,
            base.block,
            base.offset + range.offset,
            range.count};
  }

  void pass_on(Modelled& slot) {
    if (!slot.shares_block()) {
      const std::lock_guard lock(commons_.mutex);
      std::swap(slot, commons_.passed);
    }
    slot.storage ? read(slot) : create(slot);
  }

  void resize(Modelled& slot) {
    const std::int64_t size = any_size();
    bool refused = false;
    if (one_in(2)) {
      refused = Outcome(thc_storage_resize(slot.storage, size, any_stream(slot))).code != THC_OK;
    } else {
      const AsTorch7 torch7(slot, commons_.state);
      slot.type->resize(torch7.state, torch7.storage, size);
      refused = std::exchange(errors_.calls, 0) != 0;
    }
    // Resizing a pinned block to its own size may go either way.
    expect(refused == slot.shares_block() || size == slot.size,
           "a resize must fail just if there are views");
    if (!slot.shares_block()) slot.block->resize(slot.size = size, uninitialised);
    expect(info_of(slot.storage).size == slot.size, "the size is wrong after a resize");
  }

  void fill_range(Modelled& slot) {
    const Range range = any_range(slot);
    const std::int64_t period = 1 + below(5);
    const Number first = static_cast<Number>(below(Mirror::top - period));
    void* pattern = room_for(period);
    for (int i = 0; i < period; ++i) slot.type->store(pattern, i, static_cast<Number>(first + i));
    ok(thc_storage_fill(slot.storage, range.offset, range.count, pattern,
                        period * static_cast<std::int64_t>(slot.type->bytes), any_stream(slot)));
    Number* numbers = slot.numbers() + range.offset;
    for (std::int64_t i = 0; i < range.count; ++i)
      numbers[i] = static_cast<Number>(first + i % period);
  }

  void write(Modelled& slot) { write_range(slot, any_range(slot)); }
  void write_range(Modelled& slot, Range range) {
    void* host = room_for(range.count);
    Number* numbers = slot.numbers() + range.offset;
    const Number first = any_number();
    for (std::int64_t i = 0; i < range.count; ++i) {
      numbers[i] = static_cast<Number>((first + 7 * i) % (Mirror::top + 1));
      slot.type->store(host, i, numbers[i]);
    }
    ok(thc_storage_write(slot.storage, range.offset, range.count, host, any_stream(slot)));
  }

  void read(Modelled& slot) { read_range(slot, any_range(slot)); }
  void read_range(Modelled& slot, Range range) {
    void* host = room_for(range.count);
    if (one_in(4)) {
      const OwnedEvent done(result_of<thc_event*>(thc_storage_read_async, slot.storage.get(),
                                                  range.offset, range.count, host,
                                                  any_stream(slot)));
      ok(thc_event_synchronize(done));
    } else {
      ok(thc_storage_read(slot.storage, range.offset, range.count, host, any_stream(slot)));
    }
    const Number* numbers = slot.numbers() + range.offset;
    for (std::int64_t i = 0; i < range.count; ++i)
      expect_element("read", slot.type->load(host, i), numbers[i]);
  }

  void copy(Modelled& to) {
    const Modelled& from = any_slot();
    const std::int64_t count = below(std::min(to.size, from.size) + 1);
    const std::int64_t to_offset = below(to.size - count + 1);
    const std::int64_t from_offset = below(from.size - count + 1);
    const thc_conversion conversion = one_in(2) ? THC_CONVERSION_SATURATE : THC_CONVERSION_TORCH7;
    ok(thc_storage_copy(to.storage, to_offset, from.storage, from_offset, count, conversion,
                        any_stream(one_in(2) ? to : from)));
    const std::vector<Number> moved(from.numbers() + from_offset,
                                    from.numbers() + from_offset + count);
    std::copy(moved.begin(), moved.end(), to.numbers() + to_offset);
  }

  void scatter(Modelled& slot) {
    const std::vector<std::int64_t> indices = any_indices(slot);
    void* host = room_for(std::ssize(indices));
    for (std::int64_t i = 0; i < std::ssize(indices); ++i) {
      slot.type->store(host, i, slot.numbers()[indices[i]] = any_number());
    }
    ok(thc_storage_scatter(slot.storage, indices.data(), std::ssize(indices), host,
                           any_stream(slot)));
  }

  void gather(Modelled& slot) {
    const std::vector<std::int64_t> indices = any_indices(slot);
    void* host = room_for(std::ssize(indices));
    ok(thc_storage_gather(slot.storage, indices.data(), std::ssize(indices), host,
                          any_stream(slot)));
    for (std::int64_t i = 0; i < std::ssize(indices); ++i) {
      expect_element("gather", slot.type->load(host, i), slot.numbers()[indices[i]]);
    }
  }

  void launch(Modelled& slot) {
    if (slot.type->tag != THC_INT32) return read(slot);
    commons_.mirror.launch(slot.storage, any_stream(slot));
    std::for_each(slot.numbers(), slot.numbers() + slot.size, [](Number& each) {
      if (each != uninitialised) each = static_cast<Number>(Mirror::top - each);
    });
  }

  void sum(Modelled& slot) {
    if (slot.type->tag != THC_INT32) return write(slot);
    const Range range = any_range(slot);
    std::int64_t total = -1;
    ok(thc_storage_reduce(slot.storage, range.offset, range.count, THC_REDUCTION_SUM, THC_INT64,
                          &total, any_stream(slot)));
    const Number* first = slot.numbers() + range.offset;
    const Number* last = first + range.count;
    expect(std::count(first, last, uninitialised) > 0 || total == std::accumulate(first, last, 0),
           "a sum is wrong");
  }

  // Later reads show that nothing changed.
  void overreach(Modelled& slot) {
    const std::int64_t offset = below(slot.size + 1);
    const std::int64_t count = slot.size - offset + 1;
    const Outcome outcome(
        thc_storage_write(slot.storage, offset, count, room_for(count), any_stream(slot)));
    expect(outcome.code == THC_ERROR_OUT_OF_RANGE, "a write past the end was not refused");
  }

  void use_streams(Modelled& /*slot*/) {
    thc_stream* common = commons_.streams[below(commons_.streams.size())];
    if (one_in(200)) {
      ok(thc_memory_trim(commons_.device));
    } else if (one_in(20)) {
      own_stream_ = new_stream(commons_.device);
    } else if (one_in(4)) {
      ok(thc_stream_synchronize(common));
    } else if (one_in(2)) {
      ok(thc_stream_wait(own_stream_, record_event(common)));
    } else {
      THCState_setCurrentStreamIndex(commons_.state, static_cast<int>(below(numbered_streams + 1)));
    }
  }

  void torch7_element(Modelled& slot) {
    const AsTorch7 torch7(slot, commons_.state);
    const std::int64_t index = below(slot.size + 1);
    if (index == slot.size) {
      slot.type->set(torch7.state, torch7.storage, index, 1);
      expect(std::exchange(errors_.calls, 0) == 1, "a set past the end was not refused");
    } else if (one_in(2)) {
      slot.type->set(torch7.state, torch7.storage, index, slot.numbers()[index] = any_number());
    } else {
      expect_element("get", slot.type->get(torch7.state, torch7.storage, index),
                     slot.numbers()[index]);
    }
  }

  void torch7_whole(Modelled& slot) {
    const AsTorch7 torch7(slot, commons_.state);
    Number* numbers = slot.numbers();
    if (slot.on_host || one_in(3)) {
      const Number value = any_number();
      slot.type->fill(torch7.state, torch7.storage, value);
      std::fill_n(numbers, slot.size, value);
      return;
    }
    const Owned<THDoubleStorage, THDoubleStorage_free> host(THDoubleStorage_newWithSize(slot.size));
    double* doubles = host->data;
    if (one_in(2)) {
      for (std::int64_t i = 0; i < slot.size; ++i) doubles[i] = numbers[i] = any_number();
      slot.type->upload(torch7.state, torch7.storage, host);
    } else {
      slot.type->download(torch7.state, torch7.storage, host);
      for (std::int64_t i = 0; i < slot.size; ++i)
        expect_element("copyCuda", doubles[i], numbers[i]);
    }
  }

  Commons& commons_;
  std::mt19937_64 random_;
  CapturedErrors errors_;
  OwnedStream own_stream_ = new_stream();
  std::array<Modelled, 12> slots_;
  std::vector<std::uint32_t> room_;  // For elements of any modelled type.
};

}  // namespace

std::string run_against_model(std::uint64_t seed, std::int64_t calls) {
  Commons commons;
  std::array<std::future<void>, walker_count> walks;
  for (std::size_t i = 0; i < walks.size(); ++i) {
    walks[i] = std::async(std::launch::async, [&commons, seed, calls, i] {
      Walker(commons, seed * walker_count + i).walk((calls + walker_count - 1) / walker_count);
    });
  }
  try {
    for (std::future<void>& walk : walks) walk.get();
  } catch (const std::exception& problem) {
    return problem.what();
  }
  return "";
}

}  // namespace thc::test
