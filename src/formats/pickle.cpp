#include "formats/pickle.hpp"

#include <charconv>
#include <map>
#include <span>

namespace thc::formats::pickle {
namespace {

using Is = Object::Kind;

// The names are those of Python's pickle module.
// clang-format off
enum Opcode : std::uint8_t {
  MARK = '(', STOP = '.', POP = '0', POP_MARK = '1', DUP = '2', FLOAT = 'F', BINFLOAT = 'G',
  INT = 'I', BININT = 'J', BININT1 = 'K', LONG = 'L', BININT2 = 'M', NONE = 'N', BINPERSID = 'Q',
  REDUCE = 'R', BINSTRING = 'T', SHORT_BINSTRING = 'U', BINUNICODE = 'X', APPEND = 'a', BUILD = 'b',
  GLOBAL = 'c', DICT = 'd', EMPTY_DICT = '}', APPENDS = 'e', BINGET = 'h', INST = 'i',
  LONG_BINGET = 'j', LIST = 'l', EMPTY_LIST = ']', OBJ = 'o', BINPUT = 'q', LONG_BINPUT = 'r',
  SETITEM = 's', TUPLE = 't', EMPTY_TUPLE = ')', SETITEMS = 'u', BINBYTES = 'B',
  SHORT_BINBYTES = 'C', PROTO = 0x80, NEWOBJ, EXT1, EXT2, EXT4, TUPLE1, TUPLE2, TUPLE3, NEWTRUE,
  NEWFALSE, LONG1, LONG4, SHORT_BINUNICODE, BINUNICODE8, BINBYTES8, EMPTY_SET, ADDITEMS, FROZENSET,
  NEWOBJ_EX, STACK_GLOBAL, MEMOIZE, FRAME, BYTEARRAY8,
};
// clang-format on

constexpr int newest_protocol = 5;

class Machine {
 public:
  Machine(Cursor& cursor, ObjectGraph& graph, Delegate& delegate)
      : cursor_(cursor), graph_(graph), delegate_(delegate) {}

  Object run() {
    for (auto opcode = next<Opcode>(); opcode != STOP; opcode = next<Opcode>()) step(opcode);
    return pop();
  }

 private:
  void step(Opcode opcode) {
    // clang-format off
    switch (opcode) {
      case PROTO: return check_protocol(next<std::uint8_t>());
      case FRAME: next<std::uint64_t>(); return;
      case MARK: return mark();
      case POP: pop(); return;
      case POP_MARK: case ADDITEMS: return stack_.resize(pop_mark());
      case DUP: return push(top());

      case BINPUT: return remember(next<std::uint8_t>());
      case LONG_BINPUT: return remember(next<std::uint32_t>());
      case MEMOIZE: return remember(memo_.size());
      case BINGET: return recall(next<std::uint8_t>());
      case LONG_BINGET: return recall(next<std::uint32_t>());

      case NONE: return push({Is::none});
      case NEWTRUE: case NEWFALSE: return push({Is::boolean, opcode == NEWTRUE ? 1 : 0});
      case BININT: return push({Is::integer, next<std::int32_t>()});
      case BININT1: return push({Is::integer, next<std::uint8_t>()});
      case BININT2: return push({Is::integer, next<std::uint16_t>()});
      case LONG1: return push(binary_integer(next<std::uint8_t>()));
      case LONG4: return push(binary_integer(next<std::uint32_t>()));
      case INT: case LONG: return push(decimal_integer(line()));
      case FLOAT: line(); return push({});
      case BINFLOAT: return push({Is::real, static_cast<std::int64_t>(__builtin_bswap64(next<std::uint64_t>()))});

      case SHORT_BINSTRING: case SHORT_BINUNICODE: case SHORT_BINBYTES: return push_text<std::uint8_t>();
      case BINSTRING: case BINUNICODE: return push_text<std::uint32_t>();
      case BINUNICODE8: return push_text<std::uint64_t>();
      case BINBYTES: return push_skipped(next<std::uint32_t>());
      case BINBYTES8: case BYTEARRAY8: return push_skipped(next<std::uint64_t>());
      case EXT1: return push_skipped(1);
      case EXT2: return push_skipped(2);
      case EXT4: return push_skipped(4);

      case EMPTY_DICT: case EMPTY_LIST: case EMPTY_TUPLE: return push(graph_.add_container());
      case EMPTY_SET: return push({});
      case FROZENSET: stack_.resize(pop_mark()); return push({});
      case TUPLE: case LIST: return make_tuple(pop_mark());
      case TUPLE1: case TUPLE2: case TUPLE3: return make_tuple(start_of_top(opcode - TUPLE1 + 1));
      case DICT: return make_dict(pop_mark());
      case APPEND: return append(start_of_top(1));
      case APPENDS: return append(pop_mark());
      case SETITEM: return set_items(start_of_top(2));
      case SETITEMS: return set_items(pop_mark());

      case GLOBAL: return push(global_from_lines());
      case STACK_GLOBAL: return push(global_from_stack());
      case BINPERSID: return push(delegate_.persistent(pop()));
      case NEWOBJ_EX: pop(); [[fallthrough]];
      case REDUCE: case NEWOBJ: return call(opcode);
      case INST: global_from_lines(); [[fallthrough]];
      case OBJ: stack_.resize(pop_mark()); return push(graph_.add_container());
      // An object's attributes are not followed.
      case BUILD: pop(); return;
      default: fail_damaged(text("the opcode {:#04x}, which binary pickles lack,", int{opcode}));
    }
    // clang-format on
  }

  template <class Number>
  Number next() {
    return cursor_.number<Number>();
  }

  [[noreturn]] void fail_damaged(const std::string& fault) const {
    fail(ErrorCode::format, "its pickle is damaged: it has {} before byte {}", fault,
         cursor_.position());
  }

  static void check_protocol(int protocol) {
    if (protocol > newest_protocol) {
      fail(ErrorCode::format, "its pickle has protocol {}; libthc reads 1 to {}", protocol,
           newest_protocol);
    }
  }

  void check_stack() const {
    if (stack_.size() + marks_.size() >= ObjectGraph::max_objects) {
      fail(ErrorCode::format, "its pickle stacks more than {} values, which is the limit",
           ObjectGraph::max_objects);
    }
  }
  void push(Object object) {
    check_stack();
    stack_.push_back(object);
  }
  void mark() {
    check_stack();
    marks_.push_back(stack_.size());
  }

  // The position of the top `count` values, which must all lie above the last mark.
  std::size_t start_of_top(std::size_t count) const {
    if (stack_.size() < count + (marks_.empty() ? 0 : marks_.back())) {
      fail_damaged("too few values on its stack");
    }
    return stack_.size() - count;
  }
  Object top() const { return stack_[start_of_top(1)]; }
  Object pop() {
    const Object object = top();
    stack_.pop_back();
    return object;
  }
  std::size_t pop_mark() {
    if (marks_.empty()) fail_damaged("no mark on its stack");
    const std::size_t start = marks_.back();
    marks_.pop_back();
    return start;
  }

  void remember(std::size_t id) {
    graph_.count_record();
    memo_.insert_or_assign(memo_.end(), id, top());
  }
  void recall(std::size_t id) {
    const auto found = memo_.find(id);
    if (found == memo_.end()) fail_damaged("a reference to a value that it never made");
    push(found->second);
  }

  std::string line() {
    std::string content;
    for (char each = next<char>(); each != '\n'; each = next<char>()) {
      if (content.size() == ObjectGraph::max_string_bytes) fail_damaged("a line that does not end");
      content += each;
    }
    return content;
  }

  static Object decimal_integer(const std::string& digits) {
    if (digits == "00" || digits == "01") return {Is::boolean, digits[1] - '0'};
    std::int64_t value = 0;
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return result.ec == std::errc{} ? Object{Is::integer, value} : Object{};
  }

  // Two's complement, little-endian.
  Object binary_integer(std::size_t bytes) {
    if (bytes > sizeof(std::int64_t)) {
      cursor_.skip(bytes);
      return {};
    }
    std::string field = cursor_.take(bytes);
    field.resize(sizeof(std::int64_t), bytes != 0 && (field.back() & 0x80) != 0 ? '\xff' : '\0');
    std::int64_t value = 0;
    field.copy(reinterpret_cast<char*>(&value), sizeof value);
    return {Is::integer, value};
  }

  template <class Length>
  void push_text() {
    push(graph_.read_text(cursor_, next<Length>()));
  }
  void push_skipped(std::size_t bytes) {
    cursor_.skip(bytes);
    push({});
  }

  Object global_from_lines() {
    const std::string module = line();
    return graph_.add_text(module + '.' + line(), Is::global);
  }
  Object global_from_stack() {
    const Object name = pop();
    const Object module = pop();
    return graph_.add_text(text("{}.{}", graph_.text_of(module), graph_.text_of(name)), Is::global);
  }

  // These take the stack's values from `start` on.

  void make_tuple(std::size_t start) {
    const Object tuple = graph_.add_container();
    for (const Object value : std::span(stack_).subspan(start)) {
      graph_.add_member(tuple, {Is::integer, graph_.container(tuple).length++}, value);
    }
    stack_.resize(start);
    push(tuple);
  }

  void make_dict(std::size_t start) {
    stack_.insert(stack_.begin() + static_cast<std::ptrdiff_t>(start), graph_.add_container());
    set_items(start + 1);
  }

  Object container_below(std::size_t start) const {
    if (start <= (marks_.empty() ? 0 : marks_.back())) fail_damaged("items with no container");
    return stack_[start - 1];
  }

  // A list's numbers are not kept, so that a long history of losses costs no memory.
  void append(std::size_t start) {
    const Object list = container_below(start);
    for (const Object value : std::span(stack_).subspan(start)) {
      const Object index{Is::integer, graph_.container(list).length++};
      // The first two are kept, since Python 2 writes an OrderedDict's pairs as lists.
      const bool is_number = value.kind == Is::integer || value.kind == Is::real;
      if (!is_number || index.number < 2) graph_.add_member(list, index, value);
    }
    stack_.resize(start);
  }

  void set_items(std::size_t start) {
    const Object dict = container_below(start);
    if ((stack_.size() - start) % 2 != 0) fail_damaged("a key with no value");
    for (std::size_t at = start; at < stack_.size(); at += 2) {
      graph_.add_member(dict, stack_[at], stack_[at + 1]);
    }
    stack_.resize(start);
  }

  void call(Opcode opcode) {
    const Object arguments = pop();
    const Object function = pop();
    const Object known = delegate_.call(function, arguments);
    if (known.kind != Is::other) return push(known);
    // The arguments of __new__ are a named tuple's fields. Other classes seldom have any.
    push(opcode == REDUCE ? make_instance(function, arguments) : arguments);
  }

  // Subclasses of dict and list get their items later, except in these forms.
  Object make_instance(Object function, Object arguments) {
    const std::string_view name = graph_.text_of(function);
    const std::size_t count = graph_.container(arguments).members.size();
    const auto argument = [&](std::size_t index) {
      return graph_.container(arguments).members[index].value;
    };
    if ((name == "copy_reg._reconstructor" || name == "copyreg._reconstructor") && count == 3 &&
        argument(2).kind == Is::container) {
      return argument(2);
    }
    if (name == "collections.Counter" && count == 1) return argument(0);
    const Object instance = graph_.add_container();
    if (name == "collections.OrderedDict" && count == 1) {
      for (const ObjectGraph::Member& each : graph_.container(argument(0)).members) {
        const auto& pair = graph_.container(each.value).members;
        if (pair.size() != 2) fail_damaged("an OrderedDict of something other than pairs");
        graph_.add_member(instance, pair[0].value, pair[1].value);
      }
    }
    return instance;
  }

  Cursor& cursor_;
  ObjectGraph& graph_;
  Delegate& delegate_;
  std::vector<Object> stack_;
  std::vector<std::size_t> marks_;
  // An ordered map, since a file could choose ids that all collide in a hash table.
  std::map<std::size_t, Object> memo_;
};

}  // namespace

Object read(Cursor& cursor, ObjectGraph& graph, Delegate& delegate) {
  return Machine(cursor, graph, delegate).run();
}

}  // namespace thc::formats::pickle
