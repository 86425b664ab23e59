#include "formats/pytorch.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>

#include "formats/pickle.hpp"
#include "storage/tensor.hpp"

namespace thc::formats::pytorch {
namespace {

using Is = Object::Kind;

constexpr std::string_view pickle_name = "data.pkl";
// A pickle can repeat a reference to a long value for two bytes, so only so much of one is looked
// at.
constexpr std::size_t longest_name = 128;
constexpr std::size_t most_flags = 8;

struct Dtype {
  std::string_view name;
  std::string_view storage_class;  // Newer types have none, and use untyped storages.
  std::size_t width;
  std::optional<ElementType> type{};
  Encoding encoding = Encoding::none;
};

constexpr std::array dtypes{
    Dtype{"uint8", "ByteStorage", 1, ElementType::uint8},
    Dtype{"uint8", "UntypedStorage", 1, ElementType::uint8},
    Dtype{"int8", "CharStorage", 1, ElementType::int8},
    Dtype{"int16", "ShortStorage", 2, ElementType::int16},
    Dtype{"int32", "IntStorage", 4, ElementType::int32},
    Dtype{"int64", "LongStorage", 8, ElementType::int64},
    Dtype{"float16", "HalfStorage", 2, ElementType::float16},
    Dtype{"float32", "FloatStorage", 4, ElementType::float32},
    Dtype{"float64", "DoubleStorage", 8, ElementType::float64},
    Dtype{"bool", "BoolStorage", 1, ElementType::boolean},
    Dtype{"bfloat16", "BFloat16Storage", 2, ElementType::bfloat16},
    Dtype{"uint16", "", 2, ElementType::uint16},
    Dtype{"uint32", "", 4, ElementType::uint32},
    Dtype{"uint64", "", 8, ElementType::uint64},
    Dtype{"float8_e4m3fn", "", 1, std::nullopt, Encoding::float8_e4m3fn},
    Dtype{"float8_e5m2", "", 1, std::nullopt, Encoding::float8_e5m2},
    Dtype{"complex64", "ComplexFloatStorage", 8},
    Dtype{"complex128", "ComplexDoubleStorage", 16},
    Dtype{"qint8", "QInt8Storage", 1},
    Dtype{"quint8", "QUInt8Storage", 1},
    Dtype{"qint32", "QInt32Storage", 4},
    Dtype{"quint4x2", "QUInt4x2Storage", 1},
    Dtype{"quint2x4", "QUInt2x4Storage", 1},
};

// The functions that rebuild tensors which have no plain elements in the file.
constexpr std::array<std::pair<std::string_view, const char*>, 7> refused_functions{{
    {"_rebuild_qtensor", "it is quantized: save its dequantize() or its int_repr()"},
    {"_rebuild_sparse_tensor", "it is sparse: save its to_dense()"},
    {"_rebuild_sparse_csr_tensor", "it is sparse: save its to_dense()"},
    {"_rebuild_nested_tensor", "it is a nested tensor: save its unbind()"},
    {"_rebuild_meta_tensor_no_storage", "it is on the meta device, and has no elements"},
    {"_rebuild_wrapper_subclass", "it is of a subclass that keeps its elements in other objects"},
    {"_rebuild_device_tensor_from_numpy", "its elements are inside the pickle: save its cpu()"},
}};

// The last part of a name such as "torch.cuda.FloatStorage". Empty for other packages' names.
std::string_view torch_name(std::string_view global) {
  if (global.size() > longest_name || !global.starts_with("torch.")) return {};
  return global.substr(global.rfind('.') + 1);
}

const Dtype* find_dtype(std::string_view Dtype::*column, std::string_view wanted) {
  const auto* found = std::ranges::find(dtypes, wanted, column);
  return wanted.empty() || found == dtypes.end() ? nullptr : found;
}

// Collects the storages and tensors while the pickle is read, and then lists the tensors.
class Checkpoint final : public pickle::Delegate {
 public:
  // A storage's bytes, which several references may share.
  struct Record {
    const Dtype* dtype;
    std::optional<Packing> packing{};
  };

  Object read(Cursor& cursor) { return pickle::read(cursor, graph_, *this); }
  ObjectGraph& graph() { return graph_; }
  std::map<std::string, Record>& records() { return records_; }

  // The id is ("storage", class, key, device, count), and in the legacy format also a view's
  // (key, offset, count) or None.
  Object persistent(Object id) override {
    if (graph_.text_of(item(id, 0)) != "storage") return {};
    const std::string_view storage_class = graph_.text_of(item(id, 1));
    const Dtype* dtype = find_dtype(&Dtype::storage_class, torch_name(storage_class));
    if (dtype == nullptr) {
      fail(ErrorCode::format, "it has a storage of the unknown class {}", quote(storage_class));
    }
    const std::string_view key = graph_.text_of(item(id, 2));
    if (key.size() > longest_name) {
      fail(ErrorCode::format, "its storage key {} passes the limit of {} bytes", quote(key),
           longest_name);
    }
    const auto record = records_.try_emplace(std::string(key), Record{dtype}).first;
    Reference reference{record, dtype, 0, integer(item(id, 4))};
    if (const Object view = item(id, 5); view.kind == Is::container) {
      reference.first = integer(item(view, 1));
      reference.count = integer(item(view, 2));
    }
    graph_.count_record();
    references_.push_back(reference);
    return {Is::storage, std::ssize(references_) - 1};
  }

  Object call(Object function, Object arguments) override {
    // A subclass wraps the call that rebuilds its tensor: (function, class, arguments, state).
    if (torch_name(graph_.text_of(function)).starts_with("_rebuild_from_type")) {
      function = item(arguments, 0);
      arguments = item(arguments, 2);
    }
    const std::string_view name = torch_name(graph_.text_of(function));
    if (name.starts_with("_rebuild_parameter") || name == "Parameter" ||
        name == "_rebuild_device_tensor_from_cpu_tensor" ||
        graph_.text_of(function).starts_with("torch.return_types.")) {
      return item(arguments, 0);
    }
    if (!name.starts_with("_rebuild_")) return {};
    graph_.count_record();
    calls_.push_back({function, arguments});
    return {Is::tensor, std::ssize(calls_) - 1};
  }

  Header header(Object root, std::size_t data_bytes, bool big_endian) {
    Header header{Format::pytorch};
    header.entries = graph_.entries(root, data_bytes, [&](Object object, Entry& entry) {
      object.kind == Is::storage ? describe_storage(object, entry) : describe_tensor(object, entry);
      entry.swapped = big_endian && entry.stored_width() > 1;
    });
    if (header.entries.empty()) {
      fail(ErrorCode::format,
           "it is a PyTorch checkpoint with no tensors in its dicts, lists and tuples. libthc runs "
           "no code, so it cannot open a pickled model: save the model's state_dict()");
    }
    return header;
  }

 private:
  struct Reference {
    std::map<std::string, Record>::const_iterator record;
    const Dtype* dtype;
    std::int64_t first;
    std::int64_t count;
  };
  struct Call {
    Object function;
    Object arguments;
  };

  // Returns an Object::Kind::other past the end of the tuple.
  Object item(Object tuple, std::size_t index) {
    const auto& members = graph_.container(tuple).members;
    return index < members.size() ? members[index].value : Object{};
  }

  static std::int64_t integer(Object object) {
    if (object.kind != Is::integer || object.number < 0) {
      fail(ErrorCode::format,
           "it is damaged: a size, offset or stride is not a whole number from 0");
    }
    return object.number;
  }

  // It stops just past max_rank, which is enough for a refusal.
  std::vector<std::int64_t> integers(Object tuple) {
    const ObjectGraph::Container& container = graph_.container(tuple);
    const auto count = std::min(static_cast<std::size_t>(container.length), max_rank + 1);
    std::vector<std::int64_t> values(count);
    for (std::size_t index = 0; index < count; ++index) values[index] = integer(item(tuple, index));
    return values;
  }

  void describe_storage(Object storage, Entry& entry) {
    const Reference& reference = references_[static_cast<std::size_t>(storage.number)];
    entry.shape = {reference.count};
    place(entry, reference, reference.dtype->name, 0, {1});
  }

  // The arguments are (storage, offset, shape, strides, requires_grad, hooks), then the dtype in
  // version 3, and then perhaps flags.
  void describe_tensor(Object tensor, Entry& entry) {
    const auto [function, arguments] = calls_[static_cast<std::size_t>(tensor.number)];
    const std::string_view name = torch_name(graph_.text_of(function));
    const bool has_dtype = name == "_rebuild_tensor_v3";
    if (!has_dtype && name != "_rebuild_tensor_v2" && name != "_rebuild_tensor") {
      const auto* known =
          std::ranges::find(refused_functions, name, [](auto row) { return row.first; });
      entry.refusal = known != refused_functions.end()
                          ? known->second
                          : text("it needs the function {}, which libthc does not know",
                                 quote(as_name(std::string(name))));
      return;
    }
    const Object storage = item(arguments, 0);
    if (storage.kind != Is::storage) fail(ErrorCode::format, "{} has no storage", describe(entry));
    const Reference& reference = references_[static_cast<std::size_t>(storage.number)];
    entry.shape = integers(item(arguments, 2));
    place(entry, reference,
          has_dtype ? torch_name(graph_.text_of(item(arguments, 6))) : reference.dtype->name,
          integer(item(arguments, 1)), integers(item(arguments, 3)));
    if (const Object flags = item(arguments, has_dtype ? 7 : 6); flags.kind == Is::container) {
      const std::span members(graph_.container(flags).members);
      for (const ObjectGraph::Member& flag : members.first(std::min(members.size(), most_flags))) {
        if (graph_.text_of(flag.key) != "neg" || flag.value.number == 0) continue;
        entry.encoding = Encoding::none;
        entry.refusal = "it is a negated view: save its resolve_neg()";
      }
    }
  }

  static void place(Entry& entry, const Reference& reference, std::string_view dtype_name,
                    std::int64_t first, const std::vector<std::int64_t>& strides) {
    const auto& [key, record] = *reference.record;
    if (!record.packing) {
      fail(ErrorCode::format, "it lacks the storage {}, which {} needs", quote(key),
           describe(entry));
    }
    const std::size_t width = reference.dtype->width;
    const std::size_t held = record.packing->bytes / width;
    const auto start = static_cast<std::size_t>(reference.first);
    const auto count = static_cast<std::size_t>(reference.count);
    if (start > held || count > held - start) {
      fail(ErrorCode::format, "the storage {} of {} is truncated: it has {} of {} elements",
           quote(key), describe(entry), held, start + count);
    }

    entry.stored_type = as_name(std::string(dtype_name));
    const Dtype* dtype = find_dtype(&Dtype::name, dtype_name);
    const auto bytes =
        dtype != nullptr && dtype->encoding != Encoding::none
            ? set_encoding(entry, dtype->encoding)
            : set_type(entry, dtype != nullptr ? dtype->type : std::nullopt,
                       dtype_name.starts_with("complex") ? "complex numbers"
                                                         : "a type of PyTorch's own");
    if (!bytes) return;
    entry.bytes = *bytes;
    if (record.packing->deflated) entry.deflated = record.packing;
    entry.offset = (entry.deflated ? 0 : record.packing->offset) + start * width;
    place_view(entry, first, strides, count * width);
  }

  ObjectGraph graph_;
  std::map<std::string, Record> records_;
  std::vector<Reference> references_;
  std::vector<Call> calls_;
};

// The pickle lies in the archive's one folder, which may have any name.
const zip::Member* find_pickle(const std::vector<zip::Member>& members) {
  const auto found = std::ranges::find_if(members, [](const zip::Member& member) {
    return std::string_view(member.name).substr(member.name.find('/') + 1) == pickle_name;
  });
  return found != members.end() ? &*found : nullptr;
}

}  // namespace

bool is_archive(const std::vector<zip::Member>& members) { return find_pickle(members) != nullptr; }

Header read_archive(const Source& archive, const std::vector<zip::Member>& members) {
  const zip::Member& pickled = *find_pickle(members);
  if (pickled.packing.deflated && pickled.packing.bytes > max_text_bytes) {
    fail(ErrorCode::format, "its deflated pickle claims {} bytes; the limit is {}",
         pickled.packing.bytes, max_text_bytes);
  }
  const Source content = zip::open(archive, pickled.packing);
  Cursor cursor(content, "the pickle");
  Checkpoint checkpoint;
  const Object root = checkpoint.read(cursor);

  const std::string folder = pickled.name.substr(0, pickled.name.size() - pickle_name.size());
  const std::string data_folder = folder + "data/";
  const std::string byte_order = folder + "byteorder";
  bool big_endian = false;
  std::size_t data_bytes = 0;
  for (const zip::Member& member : members) {
    data_bytes += member.packing.bytes;
    if (member.name == byte_order) {
      big_endian = zip::open(archive, member.packing).take(0, 3, "the byte order") == "big";
    } else if (member.name.starts_with(data_folder)) {
      const auto record = checkpoint.records().find(member.name.substr(data_folder.size()));
      if (record != checkpoint.records().end()) record->second.packing = member.packing;
    }
  }
  return checkpoint.header(root, data_bytes, big_endian);
}

// The first pickle is a magic number: in binary, or in decimal under protocol 1.
bool starts_legacy(std::string_view start) {
  constexpr std::string_view binary = "\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19";
  return (start.starts_with('\x80') &&
          start.substr(0, 32).find(binary) != std::string_view::npos) ||
         start.starts_with("L119547037146038801333356L\n");
}

// Five pickles come first: the magic number, the version, a description of the machine, the value
// and the storages' keys. Each storage follows, little-endian, after its number of elements.
Header read_legacy(const Source& source) {
  Cursor cursor(source, "the checkpoint");
  Checkpoint checkpoint;
  for (int skipped = 0; skipped < 3; ++skipped) checkpoint.read(cursor);
  const Object root = checkpoint.read(cursor);
  const Object keys = checkpoint.read(cursor);
  for (const ObjectGraph::Member& each : checkpoint.graph().container(keys).members) {
    const std::string key(checkpoint.graph().text_of(each.value));
    const auto found = checkpoint.records().find(key);
    if (found == checkpoint.records().end()) {
      fail(ErrorCode::format, "it is damaged: it lists the unused storage {}", quote(key));
    }
    std::size_t bytes = 0;
    if (__builtin_mul_overflow(cursor.number<std::uint64_t>(), found->second.dtype->width,
                               &bytes)) {
      bytes = SIZE_MAX;
    }
    found->second.packing = {cursor.skip(bytes), bytes, bytes, false};
  }
  return checkpoint.header(root, source.size, false);
}

}  // namespace thc::formats::pytorch
