#pragma once

#include <memory>

#include "array/shape.hpp"
#include "storage/access.hpp"

namespace thc::array {

// A layout over a storage that nobody can resize. Copies share the memory.
class Array {
 public:
  // Contiguous, and not initialised.
  static Array allocate(ElementType type, Shape shape, Stream& stream);
  // Over a user's storage. Fails unless the layout lies within it.
  static Array over(Storage& storage, Layout layout);

  // Another layout over the same memory.
  Array with(Layout layout) const { return {storage_, std::move(layout), is_read_only_}; }
  // The same elements. Neither this nor any view of it can be written.
  Array read_only() const { return {storage_, layout_, true}; }

  Storage& storage() const noexcept { return *storage_; }
  const Layout& layout() const noexcept { return layout_; }
  const Shape& shape() const noexcept { return layout_.shape; }
  std::int64_t size() const { return layout_.size(); }
  ElementType type() const noexcept { return storage_->type; }
  Device& device() const noexcept { return *storage_->device; }
  bool is_read_only() const noexcept { return is_read_only_; }

  // The part of the storage that the elements lie among.
  storage::Range span() const;
  // Whether the two spans share memory, even through different storages.
  bool may_overlap(const Array& other) const;

 private:
  Array(std::shared_ptr<Storage> storage, Layout layout, bool is_read_only)
      : storage_(std::move(storage)), layout_(std::move(layout)), is_read_only_(is_read_only) {}

  std::shared_ptr<Storage> storage_;
  Layout layout_;
  bool is_read_only_;
};

}  // namespace thc::array
