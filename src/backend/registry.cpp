#include "backend/registry.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <mutex>
#include <optional>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/lazy.hpp"

namespace thc::backend {
namespace {

using Start = std::unique_ptr<Backend> (*)();

#ifdef THC_WITH_CUDA
constexpr Start cuda_if_built = start_cuda;
#else
constexpr Start cuda_if_built = nullptr;
#endif
#ifdef THC_WITH_OPENCL
constexpr Start opencl_if_built = start_opencl;
#else
constexpr Start opencl_if_built = nullptr;
#endif

struct Registration {
  Traits traits;
  Start start;
};

// The table of back ends, in the order of Kind. The first with a GPU is the default.
constexpr std::array registrations{
    Registration{{.kind = Kind::host,
                  .name = "host",
                  .dlpack_type = 1,
                  .dlpack_pinned_type = 0,
                  .uses_buffer_handles = false,
                  .describes_all_addresses = false,
                  .kernels_reach_pinned = true,
                  .can_share = true},
                 start_host},
    Registration{{.kind = Kind::cuda,
                  .name = "cuda",
                  .dlpack_type = 2,
                  .dlpack_pinned_type = 3,
                  .uses_buffer_handles = false,
                  .describes_all_addresses = true,
                  .kernels_reach_pinned = true,
                  .can_share = true},
                 cuda_if_built},
    Registration{{.kind = Kind::opencl,
                  .name = "opencl",
                  .dlpack_type = 4,
                  .dlpack_pinned_type = 0,
                  .uses_buffer_handles = true,
                  .describes_all_addresses = false,
                  .kernels_reach_pinned = false,
                  .can_share = false},
                 opencl_if_built},
};

constexpr const Registration& registration_of(Kind kind) {
  return registrations[static_cast<std::size_t>(kind) - 1];
}

static_assert(registrations.size() + 1 == kind_slots, "each Kind needs a row");
static_assert(std::all_of(registrations.begin(), registrations.end(), [](const Registration& row) {
  return &registration_of(row.traits.kind) == &row;
}));

std::unique_ptr<Backend> start(Kind kind) {
  if (const Start built = registration_of(kind).start) return built();
  fail(ErrorCode::unavailable, "libthc was built without it (-D{}=enabled adds it)",
       kind_name(kind));
}

// A driver starts once, and its refusal is remembered.
class Slot {
 public:
  Backend& get(Kind kind) {
    if (Backend* backend = started_.load(std::memory_order_acquire)) return *backend;
    claim(kind);
    const std::lock_guard lock(mutex_);
    if (started_ == nullptr && !refusal_) try_start(kind);
    if (refusal_) throw Error(*refusal_);
    return *started_;
  }

 private:
  // A child must not go on with a start that its parent began, nor wait for that start's lock.
  void claim(Kind kind) {
    watch_forks();
    const std::uint32_t self = fork_generation() + 1;
    std::uint32_t owner = 0;
    if (starter_.compare_exchange_strong(owner, self) || owner == self) return;
    if (refused_) throw Error(*refusal_);
    fail(ErrorCode::unavailable, "the {} back end was starting at fork, so the child cannot use it",
         kind_name(kind));
  }

  void try_start(Kind kind) {
    try {
      started_ = start(kind).release();
    } catch (const Error& error) {
      // A shortage may pass, and a bad setting must not look like a missing driver.
      if (error.code() == ErrorCode::out_of_memory || error.code() == ErrorCode::invalid_argument)
        throw;
      refusal_.emplace(ErrorCode::unavailable,
                       text("the {} back end is unavailable: {}", kind_name(kind), error.what()));
      refused_ = true;
    }
  }

  std::atomic<Backend*> started_{nullptr};
  std::atomic<std::uint32_t> starter_{0};
  std::atomic<bool> refused_{false};
  std::optional<Error> refusal_;
  std::mutex mutex_;
};

bool has_gpu(Kind kind) {
  // A shortage may pass, so it gets a second try. Under WSL2 CUDA can report one that never does.
  for (int attempt = 0; attempt < 2; ++attempt) {
    try {
      return get(kind).device(0).info().is_gpu;
    } catch (const Error& error) {
      if (error.code() == ErrorCode::unavailable) break;
      if (error.code() != ErrorCode::out_of_memory) throw;
    }
  }
  return false;
}

DeviceName choose_default() {
  if (const auto asked = environment_word("THC_BACKEND")) {
    const DeviceName named = parse_device_name(*asked, "THC_BACKEND");
    if (named.index == 0 || named.index < get(named.kind).device_count()) return named;
    fail(ErrorCode::invalid_argument,
         "THC_BACKEND is \"{}\", but that back end has devices 0 to {}", *asked,
         get(named.kind).device_count() - 1);
  }
  for (const Registration& row : registrations) {
    if (row.traits.kind != Kind::host && has_gpu(row.traits.kind)) return {row.traits.kind, 0};
  }
  return {Kind::host, 0};
}

}  // namespace

const Traits& traits(Kind kind) noexcept { return registration_of(kind).traits; }

std::optional<Kind> kind_of_dlpack_type(std::int32_t type) noexcept {
  for (const Registration& row : registrations) {
    if (type == row.traits.dlpack_type) return row.traits.kind;
    if (type != 0 && type == row.traits.dlpack_pinned_type) return Kind::host;
  }
  return std::nullopt;
}

std::optional<Kind> kind_of_number(unsigned number) noexcept {
  if (number == 0 || number >= kind_slots) return std::nullopt;
  return static_cast<Kind>(number);
}

Backend& get(Kind kind) {
  static Lazy<Backend> host;
  static Lazy<std::array<Slot, kind_slots>> drivers;
  if (kind == Kind::host) return host.get(start_host);
  return drivers.get()[static_cast<std::size_t>(kind)].get(kind);
}

DeviceName parse_device_name(std::string_view name, const char* what) {
  const std::size_t colon = name.find(':');
  std::string word = normalised_setting(name.substr(0, colon));
  if (word == "cpu") word = kind_name(Kind::host);
  const std::string digits =
      colon == std::string_view::npos ? "0" : normalised_setting(name.substr(colon + 1));
  int index = 0;
  const auto [rest, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), index);
  const bool has_index =
      problem == std::errc{} && rest == digits.data() + digits.size() && index >= 0;
  for (const Registration& row : registrations) {
    if (has_index && word == row.traits.name) return {row.traits.kind, index};
  }
  fail(ErrorCode::invalid_argument,
       "{} is \"{}\"; it must be cuda, opencl or host, with an optional number as in cuda:1", what,
       name);
}

DeviceName default_device() {
  static Lazy<DeviceName> chosen;
  return chosen.get([] { return std::make_unique<DeviceName>(choose_default()); });
}

}  // namespace thc::backend
