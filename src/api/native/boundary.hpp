#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string_view>

#include "api/native/error.hpp"
#include "memory/streams/stream.hpp"
#include "storage/storage.hpp"

// What the generated entry points are made of. `name` is that of the argument.
namespace thc::native {

template <class Call>
thc_error* guarded(const char* name, Call&& call) {
  try {
    call();
    return nullptr;
  } catch (const std::exception& exception) {
    return make_error(name, exception);
  }
}

[[noreturn]] void fail_null(const char* name);
[[noreturn]] void fail_released(const char* name);
[[noreturn]] void fail_not_between(std::int64_t value, const char* name, std::int64_t lowest,
                                   std::int64_t highest);

inline void require_pointer(bool given, const char* name) {
  if (!given) fail_null(name);
}

inline void require_between(std::int64_t value, const char* name, std::int64_t lowest,
                            std::int64_t highest) {
  if (value < lowest || value > highest) fail_not_between(value, name, lowest, highest);
}

void require_flags(std::int32_t flags, const char* name, std::int32_t known);

// Storages and streams are recycled, so a use after the last release is caught until then.
inline void require_live(const void* /*object*/, const char* /*name*/) {}
inline void require_live(const Storage* storage, const char* name) {
  if (storage != nullptr && !storage->is_live()) fail_released(name);
}
inline void require_live(const Stream* stream, const char* name) {
  if (stream != nullptr && !stream->alive()) fail_released(name);
}

// Structs that start with their size: the caller's may be older or newer than ours.
void require_struct_size(std::uint32_t struct_size, const char* name);
void read_struct(void* ours, std::size_t our_size, const void* theirs, const char* name);
void write_struct(const void* ours, std::size_t our_size, void* theirs) noexcept;

template <class Options>
Options read_options(const Options* theirs, const char* name) {
  Options ours{};
  if (theirs != nullptr) read_struct(&ours, sizeof ours, theirs, name);
  return ours;
}

template <class Info>
void write_info(const Info& ours, Info* theirs) noexcept {
  write_struct(&ours, sizeof ours, theirs);
}

// Returns the length, and copies the text unless `buffer` is null.
std::int64_t store_text(std::string_view whole, char* buffer, std::int64_t text_bytes);

}  // namespace thc::native
