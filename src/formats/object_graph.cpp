#include "formats/object_graph.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/arithmetic.hpp"

namespace thc::formats {
namespace {

// Whether the strides are those of an array with no gaps. Axes of extent 1 do not count.
bool is_dense(const std::vector<std::int64_t>& shape, std::span<const std::int64_t> strides,
              bool first_axis_fastest) {
  std::int64_t expected = 1;
  for (std::size_t step = 0; step < shape.size(); ++step) {
    const std::size_t axis = first_axis_fastest ? step : shape.size() - 1 - step;
    if (shape[axis] != 1 && strides[axis] != expected) return false;
    expected *= shape[axis];
  }
  return true;
}

}  // namespace

// Follows every path from the root, and skips those that lead back into themselves.
class ObjectGraph::Walk {
 public:
  Walk(const ObjectGraph& graph, std::size_t data_bytes, const Describe& describe_tensor)
      : graph_(graph),
        describe_tensor_(describe_tensor),
        closed_(graph.containers_.size()),
        steps_left_((1 << 16) + 16 * graph.objects_),
        byte_limit_(GiB + 64 * data_bytes) {}

  std::vector<Entry> from(Object root) && {
    visit(root);
    return std::move(entries_);
  }

 private:
  struct Step {
    Object key;
    std::size_t position;
  };

  void visit(Object object) {
    if (steps_left_-- == 0) {
      fail(ErrorCode::format,
           "its containers refer to each other more than 16 times over, which is the limit");
    }
    if (object.kind == Object::Kind::tensor || object.kind == Object::Kind::storage) add(object);
    if (object.kind != Object::Kind::container) return;
    const auto index = static_cast<std::size_t>(object.number);
    if (closed_[index]) return;
    if (path_.size() == max_depth) {
      fail(ErrorCode::format, "its containers nest more than {} deep, which is the limit",
           max_depth);
    }
    const Container& container = graph_.containers_[index];
    closed_[index] = true;
    for (std::size_t position = 0; position < container.members.size(); ++position) {
      path_.push_back({container.members[position].key, position});
      visit(container.members[position].value);
      path_.pop_back();
    }
    closed_[index] = container.named_once;
  }

  std::string spelling(const Step& step) const {
    switch (step.key.kind) {
      case Object::Kind::text:
        return std::string(graph_.text_of(step.key));
      case Object::Kind::integer:
        return std::to_string(step.key.number);
      case Object::Kind::real:
        return text("{}", std::bit_cast<double>(step.key.number));
      case Object::Kind::boolean:
        return step.key.number != 0 ? "True" : "False";
      case Object::Kind::none:
        return "None";
      default:
        return text("#{}", step.position);
    }
  }

  void add(Object tensor) {
    std::string name;
    for (const Step& step : path_) {
      if (&step != path_.data()) name += '.';
      name += spelling(step);
    }
    name_bytes_ += name.size();
    if (entries_.size() == max_tensors || name_bytes_ > max_text_bytes) {
      fail(ErrorCode::format, "it passes the limit of {} tensors, or of {} bytes for their names",
           max_tensors, max_text_bytes);
    }
    Entry& entry = entries_.emplace_back();
    entry.name = as_name(std::move(name));
    describe_tensor_(tensor, entry);

    // A deflated member is inflated from its start for each tensor in it.
    const std::size_t cost =
        std::max(entry.bytes, entry.deflated ? entry.offset + stored_span(entry) : 0);
    if (cost <= byte_limit_ - bytes_) {
      bytes_ += cost;
    } else {
      entry.encoding = Encoding::none;
      entry.refusal =
          text("with it, tensors that share or repeat the file's data pass the limit of {}",
               describe_bytes(byte_limit_));
    }
  }

  const ObjectGraph& graph_;
  const Describe& describe_tensor_;
  std::vector<bool>
      closed_;  // The containers on the path, and those that have had their one visit.
  std::vector<Step> path_;
  std::vector<Entry> entries_;
  std::size_t steps_left_;
  std::size_t byte_limit_;
  std::size_t bytes_ = 0;
  std::size_t name_bytes_ = 0;
};

void ObjectGraph::count_record() {
  if (++objects_ > max_objects) {
    fail(ErrorCode::format, "it holds more than {} objects, which is the limit", max_objects);
  }
}

Object ObjectGraph::add_container() {
  count_record();
  containers_.emplace_back();
  return {Object::Kind::container, std::ssize(containers_) - 1};
}

void ObjectGraph::add_member(Object container, Object key, Object value) {
  count_record();
  this->container(container).members.push_back({key, value});
}

Object ObjectGraph::add_text(std::string content, Object::Kind kind) {
  count_record();
  text_bytes_ += content.size();
  if (text_bytes_ > max_text_bytes) {
    fail(ErrorCode::format, "its strings pass {} bytes, which is the limit", max_text_bytes);
  }
  texts_.push_back(std::move(content));
  return {kind, std::ssize(texts_) - 1};
}

Object ObjectGraph::read_text(Cursor& cursor, std::size_t bytes) {
  if (bytes <= max_string_bytes) return add_text(cursor.take(bytes));
  cursor.skip(bytes);
  return {};
}

ObjectGraph::Container& ObjectGraph::container(Object object) {
  if (object.kind != Object::Kind::container) {
    fail(ErrorCode::format, "it is damaged: a single value stands where a list or a table must");
  }
  return containers_[static_cast<std::size_t>(object.number)];
}

std::string_view ObjectGraph::text_of(Object object) const {
  const bool has_text = object.kind == Object::Kind::text || object.kind == Object::Kind::global;
  if (!has_text) return {};
  return texts_[static_cast<std::size_t>(object.number)];
}

std::vector<Entry> ObjectGraph::entries(Object root, std::size_t data_bytes,
                                        const Describe& describe_tensor) {
  return Walk(*this, data_bytes, describe_tensor).from(root);
}

void place_view(Entry& entry, std::int64_t first, std::span<const std::int64_t> strides,
                std::size_t storage_bytes) {
  if (entry.bytes == 0) return;
  bool valid = first >= 0 && strides.size() == entry.shape.size();
  std::int64_t last = first;
  for (std::size_t axis = 0; valid && axis < strides.size(); ++axis) {
    std::int64_t reach = 0;
    valid = !__builtin_mul_overflow(entry.shape[axis] - 1, strides[axis], &reach) && reach >= 0 &&
            !__builtin_add_overflow(last, reach, &last);
  }
  const std::size_t width = entry.stored_width();
  if (!valid || static_cast<std::size_t>(last) >= storage_bytes / width) {
    fail(ErrorCode::format,
         "{} has the shape [{}] and the strides [{}] from element {}, which do not fit its storage "
         "of {} elements",
         describe(entry), list_extents(entry.shape), list_extents({strides.begin(), strides.end()}),
         first, storage_bytes / width);
  }
  entry.offset += static_cast<std::size_t>(first) * width;
  if (is_dense(entry.shape, strides, false)) return;
  entry.column_major = is_dense(entry.shape, strides, true);
  if (!entry.column_major) entry.strides.assign(strides.begin(), strides.end());
}

}  // namespace thc::formats
