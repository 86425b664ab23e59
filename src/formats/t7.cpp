#include "formats/t7.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>
#include <optional>

#include "formats/object_graph.hpp"
#include "storage/tensor.hpp"

namespace thc::formats::t7 {
namespace {

using Is = Object::Kind;

// Every value starts with one of these. A table, an instance or a closure then has a number, and
// its content follows only the first time that the number appears.
enum Tag : std::uint8_t {
  nil_tag = 0,
  number_tag = 1,
  string_tag = 2,
  table_tag = 3,
  instance_tag = 4,
  boolean_tag = 5,
  function_tag = 6,
  old_closure_tag = 7,
  closure_tag = 8,
};

// In the order of ElementType.
constexpr std::array<std::string_view, 8> type_names{"Byte", "Char", "Short", "Int",
                                                     "Long", "Half", "Float", "Double"};

// The element type of a class such as torch.FloatTensor or torch.CudaTensor, given its suffix.
std::optional<ElementType> type_of_class(std::string_view name, std::string_view suffix) {
  constexpr std::string_view package = "torch.";
  constexpr std::string_view cuda = "Cuda";
  if (!name.starts_with(package) || !name.ends_with(suffix)) return std::nullopt;
  name = name.substr(package.size(), name.size() - package.size() - suffix.size());
  if (name == cuda) return ElementType::float32;
  if (name.starts_with(cuda)) name.remove_prefix(cuda.size());
  const auto* found = std::ranges::find(type_names, name);
  if (found == type_names.end()) return std::nullopt;
  return static_cast<ElementType>(found - type_names.begin());
}

class Reader {
 public:
  explicit Reader(const Source& source) : source_(source), cursor_(source, "a Torch7 value") {}

  Header read() {
    const Object root = value(0);
    Header header{Format::t7};
    header.entries = graph_.entries(root, source_.size, [this](Object object, Entry& entry) {
      describe_view(views_[static_cast<std::size_t>(object.number)], entry);
    });
    // An empty table is what saving no tensors writes.
    if (header.entries.empty() && !graph_.container(root).members.empty()) {
      fail(ErrorCode::format, "it is a Torch7 file with no tensors and no storages in it");
    }
    return header;
  }

 private:
  // A tensor, or a storage as the tensor of all its elements.
  struct View {
    ElementType type;
    std::vector<std::int64_t> shape{};
    std::vector<std::int64_t> strides{};
    std::int64_t first = 0;
    std::size_t storage_offset = 0;
    std::size_t storage_bytes = 0;
  };

  [[noreturn]] void fail_damaged(std::string_view fault) const {
    fail(ErrorCode::format, "it has {} before byte {}: it is damaged{}", fault, cursor_.position(),
         last_class_.empty() ? ""
                             : ", or its class " + quote(last_class_) + " has a format of its own");
  }

  template <class Number>
  std::size_t count() {
    const auto number = cursor_.number<Number>();
    if (number < 0) fail_damaged("a negative size");
    return static_cast<std::size_t>(number);
  }

  Object string() { return graph_.read_text(cursor_, count<std::int32_t>()); }

  Object value(int depth) {
    if (depth > max_depth) {
      fail(ErrorCode::format, "its values nest more than {} deep, which is the limit", max_depth);
    }
    const auto tag = cursor_.number<std::int32_t>();
    if (tag == nil_tag) return {Is::none};
    if (tag == number_tag) return number(cursor_.number<double>());
    if (tag == string_tag) return string();
    if (tag == boolean_tag) return {Is::boolean, cursor_.number<std::int32_t>()};
    if (tag == function_tag) return function(depth);
    if (tag < nil_tag || tag > closure_tag) fail_damaged("a value of no known type");

    graph_.count_record();
    const auto [known, is_new] = numbered_.try_emplace(cursor_.number<std::int32_t>());
    Object& object = known->second;
    if (!is_new) return object;
    if (tag == table_tag) {
      read_table(object, depth);
    } else if (tag == instance_tag) {
      read_instance(object, depth);
    } else {
      function(depth);
    }
    return object;
  }

  static Object number(double value) {
    if (std::fabs(value) < 0x1p63 && value == std::trunc(value)) {
      return {Is::integer, static_cast<std::int64_t>(value)};
    }
    return {Is::real, std::bit_cast<std::int64_t>(value)};
  }

  // The bytecode is skipped. The upvalues are read, since later values may refer to them.
  Object function(int depth) {
    cursor_.skip(count<std::int32_t>());
    value(depth + 1);
    return {};
  }

  // These two set `object` before they read its content, which may refer to it.

  void read_table(Object& object, int depth) {
    object = graph_.add_container();
    for (std::size_t left = count<std::int32_t>(); left > 0; --left) {
      const Object key = value(depth + 1);
      const Object member = value(depth + 1);
      // One number shows that the table is not empty, and the others would only cost memory.
      const bool is_number = member.kind == Is::integer || member.kind == Is::real;
      if (!is_number || left == 1) graph_.add_member(object, key, member);
    }
  }

  void read_instance(Object& object, int depth) {
    std::string name(graph_.text_of(string()));
    // The oldest files have no version before the class.
    if (name.starts_with("V ")) name = graph_.text_of(string());
    if (const auto type = type_of_class(name, "Storage")) {
      object = add_view(Is::storage, storage(*type));
    } else if (const auto element = type_of_class(name, "Tensor")) {
      object = add_view(Is::tensor, tensor(*element, depth));
    } else {
      // Any other class, such as a module of nn, writes the table of its fields. Modules refer to
      // each other in a graph, so each is named by the first path to it.
      object = graph_.add_container();
      last_class_ = as_name(std::move(name));
      const Object fields = value(depth + 1);
      if (fields.kind != Is::container) fail_damaged("an instance with no table");
      for (std::size_t index = 0, size = graph_.container(fields).members.size(); index < size;
           ++index) {
        const ObjectGraph::Member field = graph_.container(fields).members[index];
        graph_.add_member(object, field.key, field.value);
      }
      graph_.container(object).named_once = true;
    }
  }

  Object add_view(Is kind, View view) {
    if (views_.size() == 2 * max_tensors) {
      fail(ErrorCode::format, "it passes the limit of {} tensors", max_tensors);
    }
    views_.push_back(std::move(view));
    return {kind, std::ssize(views_) - 1};
  }

  View storage(ElementType type) {
    const std::size_t size = count<std::int64_t>();
    std::size_t bytes = 0;
    if (__builtin_mul_overflow(size, element_size(type), &bytes)) bytes = SIZE_MAX;
    return {type, {static_cast<std::int64_t>(size)}, {1}, 0, cursor_.skip(bytes), bytes};
  }

  // It keeps only one past max_rank, which is enough for a refusal.
  std::vector<std::int64_t> longs(std::size_t length) {
    std::vector<std::int64_t> values(std::min(length, max_rank + 1));
    for (std::int64_t& each : values) each = cursor_.number<std::int64_t>();
    cursor_.skip((length - values.size()) * sizeof(std::int64_t));
    return values;
  }

  View tensor(ElementType type, int depth) {
    const std::size_t rank = count<std::int32_t>();
    View view{type, longs(rank), longs(rank)};
    view.first = static_cast<std::int64_t>(count<std::int64_t>()) - 1;
    // In Torch7 a tensor with no axes has no elements.
    if (rank == 0) view.shape = {0};
    const Object base = value(depth + 1);
    if (base.kind == Is::none) return view;
    if (base.kind != Is::storage || views_[static_cast<std::size_t>(base.number)].type != type) {
      fail_damaged("a tensor with no storage of its type");
    }
    view.storage_offset = views_[static_cast<std::size_t>(base.number)].storage_offset;
    view.storage_bytes = views_[static_cast<std::size_t>(base.number)].storage_bytes;
    return view;
  }

  static void describe_view(const View& view, Entry& entry) {
    entry.stored_type = type_names[static_cast<std::size_t>(view.type)];
    entry.shape = view.shape;
    entry.offset = view.storage_offset;
    entry.bytes = set_type(entry, view.type, "").value_or(0);
    place_view(entry, view.first, view.strides, view.storage_bytes);
  }

  const Source& source_;
  Cursor cursor_;
  ObjectGraph graph_;
  std::map<std::int32_t, Object> numbered_;
  std::vector<View> views_;
  std::string last_class_;
};

std::string int_field(std::size_t value) { return little_endian(value, sizeof(std::int32_t)); }
std::string long_field(std::int64_t value) {
  return little_endian(static_cast<std::uint64_t>(value), sizeof value);
}
std::string string_field(const std::string& content) { return int_field(content.size()) + content; }

std::string instance_start(std::size_t number, ElementType type, std::string_view suffix) {
  return int_field(instance_tag) + int_field(number) + string_field("V 1") +
         string_field(text("torch.{}{}", type_names[static_cast<std::size_t>(type)], suffix));
}

// The tensor has the given number, and its storage the next.
std::string tensor_prefix(const Entry& entry, std::size_t number) {
  if (static_cast<std::size_t>(entry.type) >= type_names.size()) {
    fail(ErrorCode::unsupported, "{} is of {}, which Torch7 lacks: convert it, or use safetensors",
         describe(entry), element_name(entry.type));
  }
  std::string prefix = instance_start(number, entry.type, "Tensor");
  if (entry.bytes == 0) return prefix + int_field(0) + long_field(1) + int_field(nil_tag);

  const std::vector<std::int64_t> shape =
      entry.shape.empty() ? std::vector<std::int64_t>{1} : entry.shape;
  const std::int64_t count = element_count(shape);
  prefix += int_field(shape.size());
  for (const std::int64_t extent : shape) prefix += long_field(extent);
  std::int64_t stride = count;
  for (const std::int64_t extent : shape) prefix += long_field(stride /= extent);
  return prefix + long_field(1) + instance_start(number + 1, entry.type, "Storage") +
         long_field(count);
}

}  // namespace

// A file of tensors starts with a table or an instance, whose number is 1.
bool starts(std::string_view start) {
  return start.starts_with(int_field(table_tag) + int_field(1)) ||
         start.starts_with(int_field(instance_tag) + int_field(1));
}

Header read(const Source& source) { return Reader(source).read(); }

Framing write(Header& header) {
  check_names_only(header, ".t7");
  const bool bare = header.entries.size() == 1 && header.entries.front().name.empty();
  Framing framing;
  if (!bare) framing.start = int_field(table_tag) + int_field(1) + int_field(header.entries.size());
  std::size_t number = bare ? 1 : 2;
  std::size_t end = framing.start.size();
  for (Entry& entry : header.entries) {
    const std::string key = bare ? "" : int_field(string_tag) + string_field(entry.name);
    entry.offset = end + framing.prefixes.emplace_back(key + tensor_prefix(entry, number)).size();
    end = entry.offset + entry.bytes;
    number += 2;
  }
  return framing;
}

}  // namespace thc::formats::t7
