#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "storage/tensor.hpp"

namespace thc::dlpack {

// What a `void*` here points to. The values are those of the native surface.
enum class Form : std::uint8_t { versioned = 0, legacy = 1 };

// Elements at any strides among those of a storage's range, from element `first` of that range.
struct Strided {
  std::span<const std::int64_t> shape;
  std::vector<std::int64_t> strides;
  std::int64_t first = 0;
};

// `consumer` is the native handle of the stream that will use it.
void* export_tensor(const Tensor& tensor, Form form, void* consumer);
void* export_strided(Storage& storage, storage::Range range, Strided layout, bool read_only,
                     Form form, void* consumer);

struct Imported {
  Storage& storage;  // With one reference.
  std::span<const std::int64_t> shape;
};
// The storage takes `managed` over, unless this fails. The producer has made `stream` wait.
Imported import_tensor(void* managed, Form form, Stream* stream);
// The same with any strides. `keep` takes references to the storage, and if it fails, so does this.
void import_strided(void* managed, Form form, Stream* stream,
                    const std::function<void(Storage&, Strided)>& keep);
// Calls the deleter, if there is one.
void release(void* managed, Form form) noexcept;

}  // namespace thc::dlpack
