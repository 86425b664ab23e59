// Checked indices, and wide accesses.
#include "base/text.hpp"
#include "kernel/emit/packing.hpp"
#include "kernel/emit/values.hpp"

namespace thc::kernel::emit {
namespace {

// Sixteen bytes travel as four words, and are taken apart by shifts: see most_lanes_loaded.
constexpr Type four_words{Kind::uint32, 4};

Code lanes_at(Prelude& prelude, const Code& address, Type type, const char* qualifier) {
  return prefixed(text("*({}{}{}*)", prelude.language().global, qualifier, prelude.type(type)),
                  address, type);
}

}  // namespace

// Note [Fault records]. A kernel that can fault takes the address of two longs, which start as
// zero. A thread with a bad index stores the index and the complement of the extent there. That is
// one store of 16 bytes, so the two come from the same thread.
Code checked_index(Prelude& prelude, const Code& index, const Code& extent) {
  const Type record{Kind::int64, 2};
  const std::string name = "checked_" + type_name(index.type);
  prelude.define(name, [&] {
    const std::string type = prelude.type(index.type);
    return text(
        "{0}{1} {2}({3}{4}* fault, {1} index, {1} extent) {{\n"
        "if (index >= 0 && index < extent) return index;\n*({3}{5}*)fault = {6};\nreturn 0;\n}}\n",
        prelude.language().function, type, name, prelude.language().global, prelude.type(long_type),
        prelude.type(record), prelude.vector(record, {{"index"}, {"~extent"}}).text);
  });
  return called(name, {{"fault"}, index, extent}, index.type);
}

Code load_lanes(Prelude& prelude, const Code& address, Type type) {
  if (type.width <= most_lanes_loaded) return lanes_at(prelude, address, type, "const ");
  const Codes words{lanes_at(prelude, address, four_words, "const ")};
  return prelude.helper("split_" + type_name(type), type, words, [&](const Codes& parameters) {
    Codes lanes;
    for (int i = 0; i < type.width; ++i) {
      const Code shifted = infix(lane_of(parameters[0], i / 4), ">>", number(i % 4 * 8L), int_type);
      lanes.push_back(prelude.cast(shifted, type.lane()));
    }
    return prelude.vector(type, lanes).text;
  });
}

std::string store_lanes(Prelude& prelude, const Code& address, const Code& value) {
  const Code stored =
      value.type.width <= most_lanes_loaded ? value : reinterpret(prelude, value, four_words);
  return text("{} = {};", lanes_at(prelude, address, stored.type, "").text, stored.text);
}

}  // namespace thc::kernel::emit
