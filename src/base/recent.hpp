#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>

#include "base/process.hpp"

namespace thc {

// The values that were used most lately, by keys that are compared whole. Safe from any threads.
template <class Key, class Value>
class Recent {
 public:
  explicit Recent(std::size_t capacity) : capacity_(capacity) {}

  // `make` returns a std::shared_ptr. It runs with no lock held, so threads that race may each call
  // it. An evicted value is dropped with no lock held too. `key` is a Key, or compares with one.
  template <class Like, class Make>
  std::shared_ptr<const Value> get(const Like& key, const Make& make) {
    {
      const std::lock_guard lock(mutex_);
      if (const auto found = places_.find(key); found != places_.end()) {
        entries_.splice(entries_.begin(), entries_, found->second);
        return found->second->value;
      }
    }
    Entries spare{{{}, make()}};
    std::shared_ptr<const Value> value = spare.front().value;
    const std::lock_guard lock(mutex_);
    const auto [place, is_new] = places_.try_emplace(Key(key), spare.begin());
    if (!is_new) return place->second->value;
    spare.front().key = &place->first;
    entries_.splice(entries_.begin(), spare);
    if (entries_.size() > capacity_) {
      places_.erase(places_.find(*entries_.back().key));
      spare.splice(spare.begin(), entries_, std::prev(entries_.end()));
    }
    return value;
  }

 private:
  struct Entry {
    const Key* key;
    std::shared_ptr<const Value> value;
  };
  using Entries = std::list<Entry>;

  const std::size_t capacity_;
  ForkSafeMutex mutex_{LockRank::leaf};
  Entries entries_;  // The most recently used is first.
  std::map<Key, typename Entries::iterator, std::less<>> places_;
};

}  // namespace thc
