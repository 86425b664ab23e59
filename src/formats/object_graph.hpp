#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/header.hpp"

// The nested values of a pickle or a Torch7 file, and the tensors that they lead to.
namespace thc::formats {

// The deepest nesting of containers.
inline constexpr int max_depth = 1000;

struct Object {
  enum class Kind : std::uint8_t {
    other,  // Anything that neither holds a tensor nor can name one.
    none,
    boolean,
    integer,
    real,       // `number` holds the bits of a double.
    text,       // `number` indexes the graph's texts.
    global,     // The same, for the name of a Python class or function.
    container,  // `number` indexes the graph's containers.
    storage,    // `number` indexes a table of the format's reader.
    tensor,     // The same.
  };

  Kind kind = Kind::other;
  std::int64_t number = 0;
};

class ObjectGraph {
 public:
  // The most containers, members, texts and other records in all.
  static constexpr std::size_t max_objects = 1 << 23;
  // A longer string is skipped, and is an Object::Kind::other.
  static constexpr std::size_t max_string_bytes = 1 << 16;

  struct Member {
    Object key;
    Object value;
  };
  struct Container {
    std::vector<Member> members;
    std::int64_t length = 0;  // Of a list, including the elements that were not kept.
    bool named_once = false;  // Only the first path that reaches it gives names.
  };

  // These count against the limits, and fail past them.
  Object add_container();
  void add_member(Object container, Object key, Object value);
  Object add_text(std::string content, Object::Kind kind = Object::Kind::text);
  // Reads or skips a string of this length.
  Object read_text(Cursor& cursor, std::size_t bytes);
  // Counts a record that the reader keeps for itself.
  void count_record();

  // This fails unless the object is a container.
  Container& container(Object object);
  // Empty unless the object is a text or a global. It lasts until a text is added.
  std::string_view text_of(Object object) const;

  // Gives an entry that has its name the rest, from a tensor or a storage.
  using Describe = std::function<void(Object tensor, Entry& entry)>;
  // Lists the tensors that `root` reaches, with the keys on the way joined by dots as their names.
  // Tensors may share or repeat elements, so together they may take 64 times the file's
  // `data_bytes` and 1 GiB more; those past that get a refusal.
  std::vector<Entry> entries(Object root, std::size_t data_bytes, const Describe& describe_tensor);

 private:
  class Walk;

  std::vector<Container> containers_;
  std::vector<std::string> texts_;
  std::size_t objects_ = 0;
  std::size_t text_bytes_ = 0;
};

// Lays an entry that has its shape and type over a storage of `storage_bytes`, which starts at the
// entry's offset. `first` and `strides` count elements. Fails unless the tensor lies within it.
void place_view(Entry& entry, std::int64_t first, std::span<const std::int64_t> strides,
                std::size_t storage_bytes);

}  // namespace thc::formats
