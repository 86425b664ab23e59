#pragma once

#include <bitset>
#include <map>
#include <memory>
#include <set>
#include <thread>

#include "storage/faults.hpp"

// Which elements depend on which launches: see Note [Faults].
namespace thc::storage::faults {

// The most launches of one device whose records have not been read. One more has to wait.
inline constexpr std::size_t slot_count = 256;
using Slots = std::bitset<slot_count>;

struct Fault {
  std::uint64_t launch;  // Counts up, so that the earliest can be reported.
  std::string message;
  std::thread::id told{};  // The thread whose wait reported it.
  bool ended = false;      // A read reported it.
};

struct Mark {
  bool empty() const noexcept { return unchecked.none() && failed.empty(); }
  void add(const Mark& other);

  Slots unchecked;
  std::set<std::shared_ptr<Fault>> failed;
};

// The marks of one device. A view's are kept with the storage that holds its memory.
class Marks {
 public:
  bool empty() const noexcept { return ranges_.empty(); }
  // The union of all that overlap.
  Mark of(const Elements& elements);
  // Ranges that overlap become one.
  void add(const Elements& elements, const Mark& mark);
  void remove_told(const Elements& elements, std::thread::id thread);
  void remove(const Storage& storage) noexcept;
  // Turns a slot into its fault, wherever it occurs.
  void fail(std::size_t slot, const std::shared_ptr<Fault>& fault);
  // Removes these slots, and faults that have ended.
  void sweep(const Slots& checked) noexcept;

 private:
  // A storage, and a number of bytes into it.
  using Position = std::pair<const Storage*, std::size_t>;
  struct Range {
    std::size_t end;
    Mark mark;
  };
  using Ranges = std::map<Position, Range>;
  struct Overlap {
    Position start;
    std::size_t end;
    Ranges::iterator first;
    Ranges::iterator last;  // Just past them.
  };

  Overlap overlap(const Elements& elements);

  Ranges ranges_;  // By start. They are disjoint.
};

}  // namespace thc::storage::faults
