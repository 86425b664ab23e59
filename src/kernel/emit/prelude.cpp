#include "kernel/emit/prelude.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "kernel/emit/packing.hpp"

namespace thc::kernel::emit {
std::string Prelude::type(Type type) {
  type = held_as(type);
  std::string name = type_name(type);
  if (type == Type{Kind::int8, 1}) return language_.char_name;
  if (type == long_type) return language_.long_name;
  if (type.is_scalar() || has_vectors()) return name;
  define(name, [&] {
    std::vector<std::string> lanes(static_cast<std::size_t>(type.width));
    for (int i = 0; i < type.width; ++i) lanes[i] = lane_name(type.width, i);
    return text(
        "struct alignas({}) {} {{ {} {}; }};\n",
        std::min({type.bytes(), std::size_t{16}, most_lanes_loaded * element_size(type.kind)}),
        name, this->type(type.lane()), joined(lanes, ", "));
  });
  return name;
}

Code Prelude::vector(Type type, const Codes& lanes) {
  if (type.is_scalar()) return lanes[0];
  if (!has_vectors()) {
    return helper("make_" + type_name(held_as(type)), type, lanes, braced);
  }
  Code code = called('(' + this->type(type) + ')', lanes, type);
  code.binding = Binding::prefix;
  return code;
}

void Prelude::define(const std::string& key, const std::function<std::string()>& definition) {
  if (!defined_.insert(key).second) return;
  const std::string made = definition();  // It may add others first.
  definitions_ += made + '\n';
}

Code Prelude::helper(const std::string& name, Type result, const Codes& arguments,
                     const Body& body) {
  std::string key = name;
  for (const Code& argument : arguments) key += ' ' + type_name(held_as(argument.type));
  define(key, [&] {
    Codes parameters;
    std::vector<std::string> declarations;
    for (const Code& argument : arguments) {
      parameters.push_back({{static_cast<char>('a' + parameters.size())}, argument.type});
      declarations.push_back(type(argument.type) + ' ' + parameters.back().text);
    }
    const std::string head =
        text("{}{} {}({})", language_.function, type(result), name, joined(declarations, ", "));
    const std::string inside = body(parameters);
    if (inside.ends_with(';')) return text("{} {{\n{}\n}}\n", head, inside);
    const char space = head.size() + inside.size() <= 88 ? ' ' : '\n';
    return text("{0} {{{2}return {1};{2}}}\n", head, inside, space);
  });
  return called(name, arguments, result);
}

Code Prelude::lanewise(const std::string& name, Type result, const Codes& arguments,
                       const Lane& lane) {
  return helper(name, result, arguments, [&](const Codes& parameters) {
    Codes results;
    for (int i = 0; i < result.width; ++i) {
      Codes lanes;
      for (const Code& parameter : parameters) lanes.push_back(lane_of(parameter, i));
      results.push_back(lane(lanes));
    }
    return vector(result, results).text;
  });
}

std::string Prelude::around(const std::string& kernel) const {
  return text("// Compile with {}\n{}", language_.options,
              language_.file(laid_out(definitions_ + kernel)));
}

}  // namespace thc::kernel::emit
