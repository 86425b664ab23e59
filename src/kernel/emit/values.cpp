#include "kernel/emit/values.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/convert_value.hpp"
#include "base/text.hpp"
#include "kernel/emit/literal.hpp"

namespace thc::kernel::emit {
namespace {

Code real_code(Prelude& prelude, Kind kind, std::uint64_t bits) {
  if (kind == Kind::float64) {
    const auto value = std::bit_cast<double>(bits);
    const Code code{double_literal(value), {kind, 1}};
    return std::isfinite(value) ? code : prelude.cast(code, code.type);
  }
  const float value = kind == Kind::float16
                          ? to_float(Half{static_cast<std::uint16_t>(bits)})
                          : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  return {float_literal(value), {kind, 1}};
}

// Without the cast that a narrow kind needs.
Code integer_code(Prelude& prelude, Kind kind, std::uint64_t bits) {
  const int spare = 64 - bits_in(kind);
  const std::string suffix = spare == 0 ? prelude.language().long_suffix : "";
  const std::int64_t value =
      is_signed(kind) ? sign_extended(kind, bits) : static_cast<std::int64_t>(bits);
  Code code{text("{}{}", value, suffix), {kind, 1}, Binding::name, value};
  if (spare > 32) return code;
  if (is_unsigned(kind)) {
    code.text = text("{}U{}", bits, suffix);
  } else if (bits << spare == std::uint64_t{1} << 63) {
    code.text = text("({}{}-1)", value + 1, suffix);  // Its magnitude is too large for the type.
  }
  return code;
}

Code bits_of_half(Prelude& prelude, const Code& real) {
  const bool wide = real.type.kind == Kind::float64;
  return prelude.helper(
      wide ? "narrow_double" : "narrow_float", {Kind::uint16, 1}, {real}, [&](const Codes&) {
        return text("ushort bits;\n{};\nreturn bits;", wide ? prelude.language().half_from_double
                                                            : prelude.language().half_from_float);
      });
}

Code half_of_bits(Prelude& prelude, const Code& bits) {
  return prelude.helper("widen_half", {Kind::float16, 1}, {bits},
                        [&](const Codes&) { return prelude.language().half_to_float; });
}

Code saturated(Prelude& prelude, const Code& real, Kind to) {
  const Type from = held_as(real.type);
  const std::string name = text("{}_from_{}", kind_name(to), type_name(from));
  return prelude.helper(name, {to, 1}, {real}, [&](const Codes&) {
    const std::string limit = text("0x1p{}{}", bits_in(to) - (is_signed(to) ? 1 : 0),
                                   from.kind == Kind::float32 ? "f" : "");
    return instantiate(prelude,
                       is_signed(to)
                           ? text("a != a ? 0 : a <= -{0} ? $MIN : a >= {0} ? $MAX : ($T)a", limit)
                           : text("a >= {} ? $MAX : a > 0 ? ($T)a : 0", limit),
                       to);
  });
}

Code halves_of_bits(Prelude& prelude, const Code& bits) {
  if (bits.type.is_scalar()) return half_of_bits(prelude, bits);
  return prelude.lanewise(text("widen_half{}", bits.type.width), {Kind::float16, bits.type.width},
                          {bits},
                          [&](const Codes& lanes) { return half_of_bits(prelude, lanes[0]); });
}

}  // namespace

Code literal(Prelude& prelude, Kind kind, std::uint64_t bits) {
  if (is_float(kind)) return real_code(prelude, kind, bits);
  Code code = integer_code(prelude, kind, bits);
  return bits_in(kind) < 32 ? prelude.cast(code, code.type) : code;
}

Code zero(Prelude& prelude, Type type) {
  if (type.is_scalar()) return literal(prelude, type.kind, 0);
  if (!prelude.has_vectors()) return {prelude.type(type) + "{}", type, Binding::postfix};
  return prelude.vector(type, {literal(prelude, type.kind, 0)});
}

Code convert(Prelude& prelude, const Code& value, Kind to) {
  const Type from = value.type;
  const Type result{to, from.width};
  if (from == result || held_as(from) == result) return {value.text, result, value.binding};
  const bool saturates = is_float(from.kind) && !is_float(to);
  const std::string name = text("{}_from_{}", type_name(result), type_name(held_as(from)));
  if (!from.is_scalar()) {
    if (prelude.has_vectors() && !saturates && to != Kind::float16) {
      return called("convert_" + type_name(result), {value}, result);
    }
    return prelude.lanewise(name, result, {{value.text, held_as(from)}},
                            [&](const Codes& lanes) { return convert(prelude, lanes[0], to); });
  }
  if (saturates) return saturated(prelude, value, to);
  if (to != Kind::float16) return prelude.cast(value, result);
  // An integer that rounds on its way to a float is infinite as a half anyway.
  if (!is_float(from.kind)) return convert(prelude, prelude.cast(value, held_as(result)), to);
  return prelude.helper(name, result, {value}, [&](const Codes& parameters) {
    return half_of_bits(prelude, bits_of_half(prelude, parameters[0])).text;
  });
}

Code reinterpret(Prelude& prelude, const Code& value, Type to) {
  const Type from = value.type;
  if (from == to) return value;
  if (from.kind == Kind::float16) {
    return reinterpret(prelude, half_bits(prelude, value), to);
  }
  if (to.kind == Kind::float16) {
    return halves_of_bits(prelude, reinterpret(prelude, value, stored_as(to)));
  }
  if (from.width == 3 && to.width != 3) {
    const Code padded = compose(prelude, {value, zero(prelude, from.lane())}, {from.kind, 4});
    return reinterpret(prelude, padded, to);
  }
  if (to.width == 3 && from.width != 3) {
    return swizzle(prelude, reinterpret(prelude, value, {to.kind, 4}), {3, {0, 1, 2}});
  }
  const std::string name = "as_" + type_name(to);
  if (prelude.has_vectors()) return called(name, {value}, to);
  // With the source in its name, since C++ may take the argument for another scalar type.
  return prelude.helper(text("{}_{}", type_name(from), name), to, {value}, [&](const Codes&) {
    return text("{} result;\nmemcpy(&result, &a, sizeof result);\nreturn result;",
                prelude.type(to));
  });
}

Code half_bits(Prelude& prelude, const Code& real) {
  if (real.type.is_scalar()) return bits_of_half(prelude, real);
  return prelude.lanewise("narrow_" + type_name(held_as(real.type)),
                          {Kind::uint16, real.type.width}, {real},
                          [&](const Codes& lanes) { return bits_of_half(prelude, lanes[0]); });
}

// As to_bfloat16 in convert_value.hpp.
Code bfloat16_bits(Prelude& prelude, const Code& real) {
  const Type result{Kind::uint16, real.type.width};
  const std::string name = "bfloat16_from_" + type_name(real.type);
  if (!real.type.is_scalar()) {
    return prelude.lanewise(name, result, {real},
                            [&](const Codes& lanes) { return bfloat16_bits(prelude, lanes[0]); });
  }
  return prelude.helper(name, result, {real}, [&](const Codes& parameters) {
    return text(
        "{}const uint bits = {};\n"
        "return (a != a ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1)) >> 16;",
        prelude.language().native_bfloat16,
        reinterpret(prelude, parameters[0], {Kind::uint32}).text);
  });
}

// The value travels as the bits of a uint or a ulong.
Code shuffle(Prelude& prelude, const Code& value, const Code& lane) {
  const Type held = held_as(value.type);
  const Type word{held.bytes() == 8 ? Kind::uint64 : Kind::uint32};
  const auto recast = [&](const Code& code, Type to) {
    return is_float(held.kind) ? reinterpret(prelude, code, to) : convert(prelude, code, to.kind);
  };
  const Code sent = recast(convert(prelude, value, held.kind), word);
  return recast(prelude.language().shuffle(prelude, sent, lane), held);
}

Code broadcast(Prelude& prelude, const Code& scalar, int width) {
  const Type type{scalar.type.kind, width};
  if (prelude.has_vectors() || width == 1) return prelude.vector(type, {scalar});
  return prelude.lanewise("make_" + type_name(held_as(type)), type, {scalar},
                          [](const Codes& lanes) { return lanes[0]; });
}

Code compose(Prelude& prelude, const Codes& parts, Type type) {
  if (prelude.has_vectors() || std::ssize(parts) == type.width) return prelude.vector(type, parts);
  const std::string name = "make_" + type_name(held_as(type));
  return prelude.helper(name, type, parts, [&](const Codes& parameters) {
    Codes lanes;
    for (const Code& part : parameters) {
      for (int i = 0; i < part.type.width; ++i) lanes.push_back(lane_of(part, i));
    }
    return prelude.vector(type, lanes).text;
  });
}

std::string swizzle_name(int width, const Lanes& lanes) {
  std::string name = width <= 4 ? "" : "s";
  for (int i = 0; i < lanes.count; ++i) name += lane_name(width, lanes.lane[i]).back();
  return name;
}

Code swizzle(Prelude& prelude, const Code& vector, const Lanes& lanes) {
  if (lanes.count == 1) return lane_of(vector, lanes.lane[0]);
  const Type type{vector.type.kind, lanes.count};
  const std::string name = swizzle_name(vector.type.width, lanes);
  if (prelude.has_vectors()) {
    return {operand(vector, Binding::postfix) + '.' + name, type, Binding::postfix};
  }
  return prelude.helper(name + "_of", type, {vector}, [&](const Codes& parameters) {
    Codes picked;
    for (int i = 0; i < lanes.count; ++i) picked.push_back(lane_of(parameters[0], lanes.lane[i]));
    return prelude.vector(type, picked).text;
  });
}

std::string instantiate(Prelude& prelude, std::string pattern, Kind kind) {
  const auto fill_in = [&](std::string_view mark, const std::string& value) {
    for (std::size_t at = 0; (at = pattern.find(mark, at)) != std::string::npos;) {
      pattern.replace(at, mark.size(), value);
    }
  };
  fill_in("$T", prelude.type({kind, 1}));
  fill_in("$F", kind == Kind::float64 ? "" : "f");
  if (is_float(kind)) return pattern;
  const std::uint64_t top = std::uint64_t{1} << (bits_in(kind) - 1);
  fill_in("$U", kind_name(unsigned_kind(element_size(kind))));
  fill_in("$W", bits_in(kind) == 64 ? "ulong" : "uint");
  fill_in("$L", prelude.type({is_signed(kind) ? Kind::int64 : Kind::uint64, 1}));
  fill_in("$BITS", std::to_string(bits_in(kind)));
  fill_in("$MIN", integer_code(prelude, kind, is_signed(kind) ? top : 0).text);
  fill_in("$MAX", integer_code(prelude, kind, is_signed(kind) ? top - 1 : top - 1 + top).text);
  return pattern;
}

}  // namespace thc::kernel::emit
