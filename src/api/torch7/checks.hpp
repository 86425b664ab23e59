#pragma once

#include "base/error.hpp"
#include "storage/storage.hpp"

namespace thc::torch7 {

template <class T>
T& not_null(T* pointer, const char* what) {
  if (pointer == nullptr) [[unlikely]] {
    fail(ErrorCode::invalid_argument, "{} is NULL", what);
  }
  return *pointer;
}

// Fails unless the THAllocator or THCDeviceAllocator has both malloc and free.
template <class Table>
Table& complete_allocator(Table* allocator) {
  Table& table = not_null(allocator, "the allocator");
  if (table.malloc == nullptr || table.free == nullptr) {
    fail(ErrorCode::invalid_argument, "the allocator's malloc or free is NULL");
  }
  return table;
}

[[noreturn, gnu::cold]] void fail_wrong_storage(const Storage& storage, ElementType type,
                                                Storage::Flavour flavour);

inline Storage& typed_storage(ElementType type, Storage::Flavour flavour, const void* handle) {
  Storage& storage = storage::checked(handle);
  if (storage.type != type || storage.flavour != flavour) [[unlikely]] {
    fail_wrong_storage(storage, type, flavour);
  }
  return storage;
}

inline Storage& host_storage(ElementType type, const void* handle) {
  return typed_storage(type, Storage::Flavour::host, handle);
}

inline Storage& device_storage(ElementType type, const void* handle) {
  return typed_storage(type, Storage::Flavour::device, handle);
}

}  // namespace thc::torch7
