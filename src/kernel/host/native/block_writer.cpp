#include "kernel/host/native/block_writer.hpp"

#include <algorithm>
#include <utility>

#include "base/arithmetic.hpp"
#include "base/text.hpp"
#include "kernel/host/native/spelling.hpp"

namespace thc::kernel::host {
namespace {

// As many threads as keep the frame in the processor's first cache.
std::size_t block_length(std::size_t bytes_per_thread) {
  std::size_t threads = 1024;
  while (threads > block_threads && threads * bytes_per_thread > 16 * KiB) threads /= 2;
  return threads;
}

}  // namespace

Scalar BlockWriter::add(Temporary temporary) {
  const Kind kind = temporary.kind;
  temporaries_.push_back(std::move(temporary));
  return {std::make_shared<const RegisterId>(temporaries_.size() - 1), kind};
}

std::string BlockWriter::use(const Scalar& value) {
  Temporary& temporary = temporaries_[value.id()];
  if (temporary.region >= 0 && temporary.region != region_number_) temporary.is_in_frame = true;
  return c_reinterpret(temporary.text, temporary.kind, value.kind);
}

Scalar BlockWriter::declare(Kind kind, bool uniform, std::size_t count) {
  const std::string name = text("t{}", temporaries_.size());
  if (uniform) add_ahead(text("{} {};", c_type(kind), name));
  return add({kind, name, uniform, uniform ? -1 : region_number_, count});
}

Scalar BlockWriter::declare_local(Kind kind, std::size_t count) {
  const std::size_t id = temporaries_.size();
  add_ahead(text("__builtin_memset(f->a{0}, 0, sizeof f->a{0});", id));
  return add({.kind = kind,
              .text = text("t{}", id),
              .is_uniform = false,
              .count = count,
              .is_local = true});
}

Scalar BlockWriter::define(Kind kind, const std::string& expression, bool uniform) {
  Scalar result = declare(kind, uniform);
  const std::string assignment = text("{} = {};", use(result), expression);
  uniform ? add_ahead(assignment) : add_to_region(assignment);
  return result;
}

std::string BlockWriter::constant(const char* type, const std::string& expression) {
  std::string& name = constants_[expression];
  if (name.empty()) {
    name = text("k{}", constants_.size());
    header_ += text("{} const {} = {};\n", type, name, expression);
  }
  return name;
}

std::string BlockWriter::table_entry(const void* address) {
  const auto place = std::find(table_.begin(), table_.end(), address) - table_.begin();
  if (place == std::ssize(table_)) table_.push_back(address);
  return constant("const void*", text("c->table[{}]", place));
}

Scalar BlockWriter::preset(Op op, Kind kind, std::uint64_t datum, Index index, Axis axis) {
  const char* type = c_type(kind);
  if (op == Op::index) return index_of(kind, index, axis);
  if (op == Op::literal) return add({kind, c_literal(kind, datum), true});
  const std::string value =
      op == Op::field_extent
          ? text("({})c->fields[{}].grid[{}]", type, datum, static_cast<int>(axis))
          : text("({{ {} v; __builtin_memcpy(&v, c->parameters + {}, sizeof v); v; }})", type,
                 datum);
  return add({kind, constant(type, value), true});
}

Scalar BlockWriter::index_of(Kind kind, Index index, Axis axis) {
  const auto known = [&](const std::string& name) {
    return add({kind, text("(({}){})", c_type(kind), name), true});
  };
  const auto of_launch = [&](const char* member) {
    return known(constant("i64", text("c->{}[{}]", member, static_cast<int>(axis))));
  };
  if (index == Index::element) return known("element");
  if (index == Index::extent) return of_launch("work");
  if (index == Index::local_extent) return of_launch("group");
  Scalar position = known(std::array{"layer", "row", "column"}[axis]);
  if (axis == column_axis && group_ != 0 && index != Index::position) {
    if (index == Index::local_position) return exact_ramp(bits(kind, 0));
    return apply(Op::divide, position, bits(kind, group_));
  }
  if (axis == column_axis) position = exact_ramp(position);
  if (index == Index::position) return position;
  return apply(index == Index::group ? Op::divide : Op::remainder, position, of_launch("group"));
}

// It is spelled out wherever it is used, and so never needs a place in the frame.
Scalar BlockWriter::exact_ramp(const Scalar& base) {
  return add({.kind = base.kind,
              .text = text("(({})({} + l))", c_type(base.kind), use(base)),
              .is_uniform = false,
              .ramp = Ramp{base, {}}});
}

// A limit that is null is that of the base's kind.
std::string BlockWriter::bound(const Scalar& base, const Scalar* least, const Scalar* most) {
  const std::uint64_t top = std::uint64_t{1} << (bits_in(base.kind) - 1);
  const std::uint64_t lowest = is_signed(base.kind) ? top : 0;
  return text("{}, {}, {}", use(base), use(least != nullptr ? *least : bits(base.kind, lowest)),
              use(most != nullptr ? *most : bits(base.kind, lowest - 1)));
}

std::optional<BlockWriter::Ramp> BlockWriter::ramp_of(Primitive primitive, Kind result,
                                                      std::span<const Scalar> operands) {
  if (!can_be_ramp(result) || !can_be_ramp(operands[0].kind)) return std::nullopt;
  const bool is_call = primitive.op == Op::call;
  if (is_call && primitive.builtin == Builtin::select) {
    return ramp_of_choice(operands[0], operands[1], operands[2]);
  }
  const bool is_second = is_uniform(operands[0]) && primitive.op != Op::subtract;
  const Scalar& varying = is_second ? operands.back() : operands[0];
  const Scalar& other = is_second ? operands[0] : operands.back();
  std::optional<Ramp> ramp = temporaries_[varying.id()].ramp;
  if (!ramp || (operands.size() > 1 && !is_uniform(other))) return std::nullopt;

  const Scalar base = ramp->base.as(varying.kind);
  if (primitive.op == Op::add || primitive.op == Op::subtract) {
    ramp->base = apply(primitive.op, base, other);
  } else if (primitive.op == Op::convert) {
    // A wider integer does not wrap where this one does.
    if (bits_in(result) > bits_in(base.kind)) ramp->bounds.insert(bound(base, nullptr, nullptr));
    ramp->base = convert(base, result);
  } else if (is_call && primitive.builtin == Builtin::min) {
    ramp->bounds.insert(bound(base, nullptr, &other));
  } else if (is_call && primitive.builtin == Builtin::max) {
    ramp->bounds.insert(bound(base, &other, nullptr));
  } else {
    return std::nullopt;
  }
  return ramp;
}

std::optional<BlockWriter::Bounds> BlockWriter::false_within(Op op,
                                                             std::span<const Scalar> operands) {
  if (op == Op::convert || (op == Op::not_equal && operands[1].literal == 0U)) {
    return temporaries_[operands[0].id()].false_within;
  }
  // The two tests are `ramp < border` and `border <= ramp`.
  if (op != Op::less && op != Op::less_equal) return std::nullopt;
  const Scalar& tested = operands[op == Op::less ? 0 : 1];
  const Scalar& border = operands[op == Op::less ? 1 : 0];
  std::optional<Ramp> ramp = temporaries_[tested.id()].ramp;
  if (!ramp || !can_be_ramp(tested.kind) || !is_uniform(border)) return std::nullopt;
  const Scalar base = ramp->base.as(tested.kind);
  ramp->bounds.insert(op == Op::less ? bound(base, &border, nullptr)
                                     : bound(base, nullptr, &border) + " - (i128)1");
  return std::move(ramp->bounds);
}

// An index that wraps at a border is a choice between two ramps.
std::optional<BlockWriter::Ramp> BlockWriter::ramp_of_choice(const Scalar& test, const Scalar& yes,
                                                             const Scalar& no) const {
  const std::optional<Bounds>& within = temporaries_[test.id()].false_within;
  std::optional<Ramp> ramp = temporaries_[no.id()].ramp;
  if (!within || !ramp || !temporaries_[yes.id()].ramp) return std::nullopt;
  ramp->bounds.insert(within->begin(), within->end());
  return ramp;
}

Scalar BlockWriter::compute(Primitive primitive, Kind result, std::span<const Scalar> operands) {
  const bool uniform = std::all_of(operands.begin(), operands.end(),
                                   [this](const Scalar& each) { return is_uniform(each); });
  std::optional<Ramp> ramp = uniform ? std::nullopt : ramp_of(primitive, result, operands);
  if (ramp && ramp->bounds.empty()) return exact_ramp(ramp->base.as(result));

  std::vector<std::string> texts;
  for (const Scalar& operand : operands) texts.push_back(use(operand));
  const auto spelled = c_primitive(primitive, result, operands[0].kind, texts);
  if (!spelled) {
    return call_loop(loop_for(primitive, result, operands[0].kind), result, operands, uniform);
  }
  std::optional<Bounds> within = false_within(primitive.op, operands);
  Scalar value = define(result, *spelled, uniform);
  temporaries_[value.id()].ramp = std::move(ramp);
  temporaries_[value.id()].false_within = std::move(within);
  return value;
}

std::string BlockWriter::frame_array(const Scalar& value) {
  const bool has_place = temporaries_[value.id()].region >= 0;
  const RegisterId id = has_place ? value.id() : define(value.kind, use(value), false).id();
  temporaries_[id].is_in_frame = true;
  return text("f->a{}", id);
}

Scalar BlockWriter::call_loop(ThreadLoop loop, Kind result, std::span<const Scalar> operands,
                              bool uniform) {
  const std::string function = table_entry(reinterpret_cast<const void*>(loop));
  const bool is_alone = uniform || is_serial;
  std::vector<std::string> places;
  for (const Scalar& operand : operands) {
    places.push_back(is_alone ? text("&({}){{{}}}", c_type(operand.kind), use(operand))
                              : frame_array(operand));
  }
  const auto call = [&](const std::string& out, const char* count) {
    return text("call_loop({}, {}, {}, {}, {}, {});", function, out, places[0],
                places[places.size() / 2], places.back(), count);
  };
  if (is_alone) {
    return define(result, text("({{ {} v; {} v; }})", c_type(result), call("&v", "1")), uniform);
  }
  Scalar value = declare(result, false);
  add_after_region(call(frame_array(value), "n"));
  return value;
}

std::optional<std::string> BlockWriter::fast_index(const Scalar& index, const Scalar* extent) {
  const std::optional<Ramp> ramp = temporaries_[index.id()].ramp;
  if (!ramp) return std::nullopt;
  const Scalar base = ramp->base.as(index.kind);
  region_.bounds.insert(ramp->bounds.begin(), ramp->bounds.end());
  if (bits_in(index.kind) < 64) region_.bounds.insert(bound(base, nullptr, nullptr));
  if (extent != nullptr) region_.bounds.insert(text("{}, 0, {} - 1", use(base), use(*extent)));
  return text("((i64){} + l)", use(base));
}

void BlockWriter::require_for_fast(const Scalar& condition) {
  region_.bounds.insert(text("0, 0, {} ? n : -1", use(condition)));
}

std::string BlockWriter::failure(const std::string& index, const std::string& extent) {
  region_.can_fail = true;
  return text("{{ REPORT(l, {}, {}); n = l; failed = 1; goto end{}; }}", index, extent,
              region_number_);
}

void BlockWriter::add_after_region(const std::string& code) {
  end_region();
  add_ahead(code);
}

void BlockWriter::end_region() {
  const Region region = std::exchange(region_, {});
  const int number = region_number_++;
  if (region.code.empty()) return;
  const auto body = [&](int fast) {
    return text("{{\nenum {{ fast = {} }};\nLOCALS_{}\n{}}}\n", fast, number, region.code);
  };
  const std::string loop = region.is_ordered ? "for" : "INDEPENDENT for";
  if (region.bounds.empty()) {
    code_ += loop + " (i64 l = 0; l < n; ++l) " + body(1);
  } else {
    code_ += "{\ni64 first = 0, end = n;\n";
    for (const std::string& bound : region.bounds)
      code_ += text("narrow(&first, &end, {});\n", bound);
    code_ += "for (i64 l = 0; l < n; ++l) {\nif (l == first) {\n";
    code_ += loop + " (i64 l = first; l < end; ++l) " + body(1);
    code_ += "if ((l = end) == n) break;\n}\n" + body(0) + "}\n}\n";
  }
  if (region.can_fail) code_ += text("end{}: if (n == 0) return;\n", number);
}

BlockWriter::Source BlockWriter::finish(bool polls) {
  end_region();
  std::string members = "char unused[64];\n";
  std::string macros;
  std::vector<std::string> locals(region_number_);
  constexpr std::size_t line = 64;
  std::size_t bytes = 0;  // For each thread.
  std::size_t local_bytes = 0;
  std::size_t padding = line;
  for (std::size_t id = 0; id < temporaries_.size(); ++id) {
    const Temporary& each = temporaries_[id];
    if (each.is_local) {
      macros += text("#define t{0}(i) f->a{0}[i]\n", id);
      members += text("_Alignas(64) {} a{}[{}];\n", c_type(each.kind), id, each.count);
      local_bytes += element_size(each.kind) * each.count;
      padding += line;
    }
    if (each.region < 0) continue;
    const std::string extent = each.count != 0 ? text("[{}]", each.count) : "";
    const char* lane = each.is_in_frame ? "[l]" : "";
    const char* owner = each.is_in_frame ? "f->" : "";
    macros += each.count != 0 ? text("#define t{0}(i) {1}a{0}[i]{2}\n", id, owner, lane)
                              : text("#define t{0} {1}a{0}{2}\n", id, owner, lane);
    if (each.is_in_frame) {
      members += text("_Alignas(64) {} a{}{}[BLOCK];\n", c_type(each.kind), id, extent);
      padding += line;
      bytes += element_size(each.kind) * std::max<std::size_t>(each.count, 1);
    } else {
      locals[each.region] += text(" {} a{}{};", c_type(each.kind), id, extent);
    }
  }
  for (std::size_t region = 0; region < locals.size(); ++region) {
    macros += text("#define LOCALS_{}{}\n", region, locals[region]);
  }
  const std::size_t block = group_ != 0 ? group_ : block_length(bytes);
  std::string source = text(R"({}
#define BLOCK {}
struct frame {{
{}}};
{}
void thc_run(const struct launch* c, struct frame* restrict f, i64 element, i64 layer, i64 row,
             i64 end_row, i64 first_column, i64 end_column) {{
{}i64 budget = 1 << 16;
for (; row < end_row; ++row) for (i64 column = first_column; column < end_column; column += BLOCK) {{
i64 n = {};
i32 failed = 0;
{}if (failed) return;
{}}}
}}
)",
                            c_prelude(), block, members, macros, header_,
                            group_ != 0 ? "BLOCK" : "min_i64(BLOCK, end_column - column)", code_,
                            polls ? "POLL(n, 0)\n" : "");
  return {std::move(source), std::move(table_), padding + local_bytes + bytes * block};
}

}  // namespace thc::kernel::host
