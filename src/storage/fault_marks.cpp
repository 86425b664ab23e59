#include "storage/fault_marks.hpp"

#include <algorithm>
#include <limits>

namespace thc::storage::faults {
namespace {

// Torch7's callers write `view` themselves, so it is trusted only if it covers the storage.
const Storage& holder_of(const Storage& storage) {
  const Storage* holder = &storage;
  for (int depth = 0; depth < 64 && holder->has(Storage::is_view); ++depth) {
    const Storage* base = holder->view;
    if (base == nullptr || !base->is_live() ||
        static_cast<std::size_t>(storage.data - base->data) >= base->bytes()) {
      break;
    }
    holder = base;
  }
  return *holder;
}

}  // namespace

void Mark::add(const Mark& other) {
  unchecked |= other.unchecked;
  failed.insert(other.failed.begin(), other.failed.end());
}

Marks::Overlap Marks::overlap(const Elements& elements) {
  const Storage& holder = holder_of(*elements.storage);
  const std::size_t size = element_size(elements.storage->type);
  const std::size_t start = (elements.storage->data - holder.data) + elements.offset * size;
  const std::size_t end = start + elements.count * size;
  const auto last = ranges_.lower_bound({&holder, end});
  auto first = last;
  while (start != end && first != ranges_.begin() && std::prev(first)->first.first == &holder &&
         std::prev(first)->second.end > start) {
    --first;
  }
  return {{&holder, start}, end, first, last};
}

Mark Marks::of(const Elements& elements) {
  const Overlap found = overlap(elements);
  Mark all;
  for (auto range = found.first; range != found.last; ++range) all.add(range->second.mark);
  return all;
}

void Marks::add(const Elements& elements, const Mark& mark) {
  if (elements.count == 0 || mark.empty()) return;
  const Overlap found = overlap(elements);
  Position start = found.start;
  Range joined{found.end, mark};
  for (auto range = found.first; range != found.last; ++range) {
    start = std::min(start, range->first);
    joined.end = std::max(joined.end, range->second.end);
    joined.mark.add(range->second.mark);
  }
  // The new range is allocated first, so that running out of memory loses no mark.
  Ranges added{{start, std::move(joined)}};
  ranges_.erase(found.first, found.last);
  ranges_.merge(added);
}

void Marks::remove_told(const Elements& elements, std::thread::id thread) {
  const Overlap found = overlap(elements);
  for (auto range = found.first; range != found.last;) {
    Mark& mark = range->second.mark;
    std::erase_if(mark.failed, [thread](const auto& fault) { return fault->told == thread; });
    range = mark.empty() ? ranges_.erase(range) : std::next(range);
  }
}

void Marks::remove(const Storage& storage) noexcept {
  ranges_.erase(ranges_.lower_bound({&storage, 0}),
                ranges_.upper_bound({&storage, std::numeric_limits<std::size_t>::max()}));
}

void Marks::fail(std::size_t slot, const std::shared_ptr<Fault>& fault) {
  for (auto& [start, range] : ranges_) {
    if (range.mark.unchecked[slot]) range.mark.failed.insert(fault);
  }
}

void Marks::sweep(const Slots& checked) noexcept {
  for (auto range = ranges_.begin(); range != ranges_.end();) {
    Mark& mark = range->second.mark;
    mark.unchecked &= ~checked;
    std::erase_if(mark.failed, [](const auto& fault) { return fault->ended; });
    range = mark.empty() ? ranges_.erase(range) : std::next(range);
  }
}

}  // namespace thc::storage::faults
