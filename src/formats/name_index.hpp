#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace thc::formats {

// Finds items by name. It is sorted, since a file could choose names that all collide in a hash
// table, and sorted by hash first, which spares most comparisons of text.
class NameIndex {
 public:
  NameIndex() = default;
  // `name_of` gives each item's name, which must outlive the index.
  template <class Items, class Projection>
  NameIndex(const Items& items, Projection name_of) {
    rows_.reserve(items.size());
    for (const auto& item : items)
      rows_.push_back({key_of(std::invoke(name_of, item)), rows_.size()});
    std::ranges::sort(rows_, {}, &Row::key);
  }

  // The position of the item with this name.
  std::optional<std::size_t> find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(rows_, key_of(name), {}, &Row::key);
    if (found == rows_.end() || found->key.second != name) return std::nullopt;
    return found->position;
  }

  std::optional<std::string_view> repeated_name() const {
    const auto found = std::ranges::adjacent_find(rows_, {}, &Row::key);
    if (found == rows_.end()) return std::nullopt;
    return found->key.second;
  }

 private:
  using Key = std::pair<std::size_t, std::string_view>;
  struct Row {
    Key key;
    std::size_t position;
  };

  static Key key_of(std::string_view name) { return {std::hash<std::string_view>()(name), name}; }

  std::vector<Row> rows_;
};

}  // namespace thc::formats
