#include <algorithm>

#include "base/text.hpp"
#include "kernel/emit/values.hpp"

// A built-in is the language's own function, unless a form below spells it out. A form is for
// scalars a, b and c, with the marks of `instantiate`, and `@name` for another built-in.
namespace thc::kernel::emit {
namespace {

const char* mad_sat_form(Kind kind) {
  if (element_size(kind) < 8) {
    return is_signed(kind) ? "const $L sum = ($L)a * b + c;\nreturn sum < $MIN ? $MIN : sum > $MAX "
                             "? $MAX : sum;"
                           : "const $L sum = ($L)a * b + c;\nreturn sum > $MAX ? $MAX : sum;";
  }
  if (!is_signed(kind)) return "@mul_hi(a, b) != 0 ? $MAX : @add_sat(a * b, c)";
  return "const $U low = ($U)a * ($U)b + ($U)c;\n"
         "const $T high = @mul_hi(a, b) - (c < 0) + (low < ($U)c);\n"
         "return high == ($T)low >> 63 ? ($T)low : high < 0 ? $MIN : $MAX;";
}

// Those that CUDA C++ lacks, and that OpenCL C leaves open at the edges or need not call for.
const char* shared_form(Builtin builtin, Kind kind) {
  const bool sign = is_signed(kind);
  switch (builtin) {
      // clang-format off
    case Builtin::tanpi: return "@sinpi(a) / (@cospi(a) + 0)";  // The sum turns -0 into 0.
    case Builtin::degrees: return "a * 57.29577951308232$F";
    case Builtin::radians: return "a * 0.017453292519943295$F";
    case Builtin::sign: return "a > 0 ? 1 : a < 0 ? -1 : a == 0 ? a : 0";
    // Here -0 is below 0. OpenCL C may give either, as does NVRTC where it folds constants.
    case Builtin::fmin: return "a == b ? (signbit(a) ? a : b) : fmin(a, b)";
    case Builtin::fmax: return "a == b ? (signbit(a) ? b : a) : fmax(a, b)";
    case Builtin::maxmag: return "@fabs(a) > @fabs(b) ? a : @fabs(b) > @fabs(a) ? b : @fmax(a, b)";
    case Builtin::minmag: return "@fabs(a) < @fabs(b) ? a : @fabs(b) < @fabs(a) ? b : @fmin(a, b)";
    case Builtin::native_divide: return "a / b";  // Intel's own has only 12 good bits.
    case Builtin::mad: return "a * b + c";
    case Builtin::mix: return "a + (b - a) * c";
    case Builtin::clamp: return "@min(@max(a, b), c)";
    case Builtin::abs: return sign ? "a < 0 ? 0 - ($W)a : ($W)a" : "a";
    case Builtin::abs_diff: return "a > b ? ($W)a - ($W)b : ($W)b - ($W)a";
    case Builtin::hadd: return "(a >> 1) + (b >> 1) + (a & b & 1)";
    case Builtin::rhadd: return "(a >> 1) + (b >> 1) + ((a | b) & 1)";
    case Builtin::mul24: return "($T)(($W)a * ($W)b)";
    case Builtin::mad24: return "($T)(($W)a * ($W)b + ($W)c)";
    case Builtin::mad_hi: return "($T)(($W)@mul_hi(a, b) + ($W)c)";
    case Builtin::mad_sat: return mad_sat_form(kind);
    case Builtin::isfinite: return "@fabs(a) < INFINITY";
    case Builtin::isinf: return "@fabs(a) == INFINITY";
    case Builtin::isnan: return "a != a";
    case Builtin::islessgreater: return "a < b || a > b";
    case Builtin::isordered: return "a == a && b == b";
    case Builtin::isunordered: return "a != a || b != b";
    // clang-format on
    case Builtin::isnormal:
      if (kind == Kind::float16) return "@isfinite(a) && @fabs(a) >= 0x1p-14f";
      return kind == Kind::float32 ? "@isfinite(a) && @fabs(a) >= 0x1p-126f"
                                   : "@isfinite(a) && @fabs(a) >= 0x1p-1022";
    case Builtin::powr:
      return "if (!(a >= 0) || b != b) return NAN;\n"
             "if (b == 0 ? a == 0 || @isinf(a) : a == 1 && @isinf(b)) return NAN;\n"
             "return @pow(@fabs(a), b);";
    case Builtin::add_sat:
      return sign ? "b > 0 && a > $MAX - b ? $MAX : b < 0 && a < $MIN - b ? $MIN : a + b"
                  : "a > $MAX - b ? $MAX : a + b";
    case Builtin::sub_sat:
      return sign ? "b < 0 && a > $MAX + b ? $MAX : b > 0 && a < $MIN + b ? $MIN : a - b"
                  : "a < b ? 0 : a - b";
    case Builtin::rotate:
      return "const $W bits = ($U)a, count = b & ($BITS - 1);\n"
             "return ($T)(bits << count | bits >> (($BITS - count) & ($BITS - 1)));";
    default:
      return nullptr;
  }
}

const char* form_of(const Prelude& prelude, Builtin builtin, Kind kind) {
  const char* form = shared_form(builtin, kind);
  if (form != nullptr) return form;
  return prelude.language().builtin_form(builtin, kind);
}

std::string helper_name(Builtin builtin, Type type) {
  return text("{}_{}", row_of(builtin).name, type_name(type));
}

// Resolves each `@name`, for scalars of `kind`.
std::string spelled_out(Prelude& prelude, const std::string& form, Kind kind) {
  std::string body = instantiate(prelude, form, kind);
  for (std::size_t at = 0; (at = body.find('@')) != std::string::npos;) {
    const std::size_t length = body.find('(', at) - at;
    const BuiltinRow& row = *find_builtin(std::string_view(body).substr(at + 1, length - 1));
    const Type type = held_as({kind, 1});
    const Code use = call(prelude, row.id, Codes(row.arguments, {"a", type}),
                          row.rule == Rule::truth ? int_type : type);
    body.replace(at, length, use.text.substr(0, use.text.find('(')));
  }
  return body;
}

Code next_half(Prelude& prelude, const Codes& arguments) {
  const Type half = arguments[0].type;
  return prelude.helper("nextafter_half", half, arguments, [&](const Codes& parameters) {
    const Type bits = stored_as(half);
    return text(
        "if (a != a || b != b) return NAN;\nif (a == b) return b;\n"
        "if (a == 0) return b < 0 ? -0x1p-24f : 0x1p-24f;\n"
        "const ushort bits = {} + ((a < b) == (a > 0) ? 1 : -1);\nreturn {};",
        reinterpret(prelude, parameters[0], bits).text,
        reinterpret(prelude, {"bits", bits}, half).text);
  });
}

Code in_float(Prelude& prelude, Builtin builtin, Codes arguments, Type result) {
  for (Code& argument : arguments) argument.type = held_as(argument.type);
  return convert(prelude, call(prelude, builtin, arguments, held_as(result)), result.kind);
}

// `pattern` once for each lane, with # for the lane's name and its dot.
std::string over_lanes(Type type, std::string_view pattern, std::string_view separator) {
  std::vector<std::string> parts(static_cast<std::size_t>(type.width));
  for (int i = 0; i < type.width; ++i) {
    const std::string lane = type.is_scalar() ? "" : '.' + lane_name(type.width, i);
    for (const char c : pattern) parts[i] += c == '#' ? lane : std::string(1, c);
  }
  return joined(parts, separator);
}

// Scales `a` by a power of two, so that its squares neither overflow nor vanish.
std::string rescaling(Type type) {
  return text("$T largest = 0;\n{}\nconst $T scale = {};\n{}\n",
              over_lanes(type, "largest = @fmax(largest, @fabs(a#));", "\n"),
              type.kind == Kind::float32
                  ? "largest > 0x1p60f ? 0x1p-70f : largest < 0x1p-60f ? 0x1p90f : 1"
                  : "largest > 0x1p500 ? 0x1p-600 : largest < 0x1p-500 ? 0x1p600 : 1",
              over_lanes(type, "a# *= scale;", " "));
}

Code geometric(Prelude& prelude, Builtin builtin, const Codes& arguments, Type result) {
  const Type type = arguments[0].type;
  if (builtin == Builtin::distance) {
    return geometric(prelude, Builtin::length, {apply(prelude, Op::subtract, arguments)}, result);
  }
  return prelude.helper(helper_name(builtin, type), result, arguments, [&](const Codes&) {
    const std::string norm = text("@sqrt({})", over_lanes(type, "a# * a#", " + "));
    std::string form = over_lanes(type, "a# * b#", " + ");
    if (builtin == Builtin::length) form = text("{}return {} / scale;", rescaling(type), norm);
    if (builtin == Builtin::normalize) {
      form = text(
          "{}if (@isinf(largest)) {{\n{}\n}}\nconst $T norm = {};\n"
          "if (norm == 0) return a;\n{}\nreturn a;",
          rescaling(type), over_lanes(type, "a# = @isinf(a#) ? @sign(a#) : 0 * a#;", "\n"), norm,
          over_lanes(type, "a# /= norm;", " "));
    }
    return spelled_out(prelude, form, type.kind);
  });
}

// select, any and all.
Code on_masks(Prelude& prelude, Builtin builtin, const Codes& arguments, Type result) {
  const Type type = arguments[0].type;
  const std::string name = helper_name(builtin, type);
  if (builtin != Builtin::select) {
    return prelude.helper(name, result, arguments, [&](const Codes&) {
      return over_lanes(type, "a# < 0", builtin == Builtin::any ? " || " : " && ");
    });
  }
  if (prelude.has_vectors() && !type.is_scalar() && type.kind != Kind::float16) {
    return called("select", arguments, result);
  }
  return prelude.lanewise(name, result, arguments, [&](const Codes& lanes) {
    return Code{text("{}{} ? {} : {}", lanes[2].text, type.is_scalar() ? "" : " < 0", lanes[1].text,
                     lanes[0].text),
                type.lane()};
  });
}

// The built-in that does the work of `builtin`.
Builtin standing_in_for(Builtin builtin, Kind kind) {
  if (builtin == Builtin::fast_distance) return Builtin::distance;
  if (builtin == Builtin::fast_length) return Builtin::length;
  if (builtin == Builtin::fast_normalize) return Builtin::normalize;
  if (builtin == Builtin::min && is_float(kind)) return Builtin::fmin;
  return builtin == Builtin::max && is_float(kind) ? Builtin::fmax : builtin;
}

}  // namespace

Code call(Prelude& prelude, Builtin builtin, const Codes& arguments, Type result) {
  const Type type = arguments[0].type;
  builtin = standing_in_for(builtin, type.kind);
  const Rule rule = row_of(builtin).rule;
  if (builtin >= Builtin::isequal && builtin <= Builtin::islessequal) {
    constexpr std::array ops{Op::equal,         Op::not_equal, Op::greater,
                             Op::greater_equal, Op::less,      Op::less_equal};
    return apply(prelude, ops[static_cast<int>(builtin) - static_cast<int>(Builtin::isequal)],
                 arguments);
  }
  if (rule == Rule::select || rule == Rule::test_lanes) {
    return on_masks(prelude, builtin, arguments, result);
  }
  const bool steps_half = type.kind == Kind::float16 && builtin == Builtin::nextafter;
  if (result.kind == Kind::float16 && !steps_half) {
    return in_float(prelude, builtin, arguments, result);
  }
  if (rule == Rule::scalar || rule == Rule::whole_vector) {
    return geometric(prelude, builtin, arguments, result);
  }

  const char* form = form_of(prelude, builtin, type.kind);
  // In PoCL 3.1 one large lane spoils the others' results.
  const bool is_circular =
      builtin == Builtin::sin || builtin == Builtin::cos || builtin == Builtin::tan;
  if (!type.is_scalar() &&
      (form != nullptr || steps_half || is_circular || !prelude.has_vectors())) {
    return prelude.lanewise(helper_name(builtin, type), result, arguments, [&](const Codes& lanes) {
      if (rule != Rule::truth) return call(prelude, builtin, lanes, result.lane());
      return truth_lane(prelude, call(prelude, builtin, lanes, int_type), result);
    });
  }
  if (steps_half) return next_half(prelude, arguments);
  if (form != nullptr) {
    return prelude.helper(helper_name(builtin, type), result, arguments,
                          [&](const Codes&) { return spelled_out(prelude, form, type.kind); });
  }
  const char* suffix = type.kind == Kind::float32 ? prelude.language().float_function_suffix : "";
  return called(text("{}{}", row_of(builtin).name, suffix), arguments, result);
}

}  // namespace thc::kernel::emit
