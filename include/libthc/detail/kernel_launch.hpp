// The errors and finished kernels of libthc/kernel.hpp. Include that.
#ifndef LIBTHC_DETAIL_KERNEL_LAUNCH_HPP_INCLUDED
#define LIBTHC_DETAIL_KERNEL_LAUNCH_HPP_INCLUDED

#include <bitset>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "../kernel.h"

namespace libthc {

class Error : public std::runtime_error {
 public:
  Error(thc_error_code code, const std::string& message)
      : std::runtime_error(message), code_(code) {}
  thc_error_code code() const noexcept { return code_; }

 private:
  thc_error_code code_;
};

// Takes what any libthc call returned, and throws if that is an error. Calls to it here are
// qualified, or they would find a program's own check(thc_error*) as well.
inline void check(thc_error* error) {
  if (error == nullptr) return;
  const struct Owner {
    ~Owner() { thc_error_release(owned); }
    thc_error* owned;
  } owner{error};
  throw Error(thc_error_get_code(owner.owned), thc_error_get_message(owner.owned));
}

namespace detail {

template <class Call, class... Given>
std::string text_from(Call* call, Given... given) {
  std::int64_t length = 0;
  libthc::check(call(given..., nullptr, 0, &length));
  std::string text(static_cast<std::size_t>(length), ' ');
  libthc::check(call(given..., text.data(), length + 1, &length));
  return text;
}

// A bit for each parameter. The C calls see only bytes, so to them 2 would do for 2.0f.
struct NumberKinds {
  using Bits = std::bitset<256>;
  Bits integers;
  Bits reals;
};

// A half is given as its bits.
constexpr bool is_real(thc_element_type kind) { return kind == THC_FLOAT32 || kind == THC_FLOAT64; }

}  // namespace detail

// Part of a storage, which it borrows, as a field: {storage, {rows, columns}}.
struct Grid : thc_tensor {
  Grid(thc_storage* base, const std::vector<std::int64_t>& extents, std::int64_t first = 0)
      : thc_tensor{sizeof(thc_tensor), 0, base, first, {}} {
    for (const std::int64_t extent : extents) {
      if (rank < THC_MAX_RANK) shape[rank] = extent;
      ++rank;
    }
  }
};

// The parameters' values in order, each a number of exactly its type or a std::array of lanes.
class Parameters {
 public:
  template <class... Values>
  Parameters(const Values&... values) {
    (add(values), ...);
  }

  template <class Lanes>
  void add(const Lanes& value) {
    static_assert(std::is_trivially_copyable_v<Lanes>);
    constexpr std::size_t room = sizeof value % 3 == 0 ? sizeof value / 3 * 4 : sizeof value;
    const std::size_t offset = (bytes_.size() + room - 1) / room * room;
    bytes_.resize(offset + room);
    std::memcpy(&bytes_[offset], &value, sizeof value);
    if (std::is_integral_v<Lanes>) given_.integers |= next_;
    if (std::is_floating_point_v<Lanes>) given_.reals |= next_;
    next_ <<= 1;
  }

  const std::vector<unsigned char>& bytes() const { return bytes_; }

 private:
  friend class Kernel;

  std::vector<unsigned char> bytes_;
  detail::NumberKinds given_;
  detail::NumberKinds::Bits next_{1};
};

// Keep one to launch with it many times.
struct Arguments {
  std::vector<Grid> inputs;
  std::vector<Grid> outputs;
  Parameters parameters{};
  thc_stream* stream = nullptr;
};

// A counted reference to a finished kernel.
class Kernel {
 public:
  Kernel() = default;
  // Takes over a reference.
  explicit Kernel(thc_kernel* kernel) : Kernel() {
    kernel_ = kernel;
    const int count = kernel != nullptr ? info().parameters : 0;
    detail::NumberKinds::Bits bit{1};
    for (int i = 0; i < count; ++i, bit <<= 1) {
      (detail::is_real(parameter_info(i).kind) ? wanted_.reals : wanted_.integers) |= bit;
    }
  }
  Kernel(const Kernel& other) noexcept : kernel_(other.kernel_), wanted_(other.wanted_) {
    thc_kernel_retain(kernel_);
  }
  Kernel(Kernel&& other) noexcept
      : kernel_(std::exchange(other.kernel_, nullptr)), wanted_(other.wanted_) {}
  Kernel& operator=(Kernel other) noexcept {
    std::swap(kernel_, other.kernel_);
    std::swap(wanted_, other.wanted_);
    return *this;
  }
  ~Kernel() { thc_kernel_release(kernel_); }

  thc_kernel* get() const noexcept { return kernel_; }

  thc_kernel_info info() const {
    thc_kernel_info found{};
    found.struct_size = sizeof found;
    libthc::check(thc_kernel_get_info(kernel_, &found));
    return found;
  }
  thc_kernel_parameter_info parameter_info(int parameter) const {
    thc_kernel_parameter_info found{};
    found.struct_size = sizeof found;
    libthc::check(thc_kernel_get_parameter_info(kernel_, parameter, &found));
    return found;
  }
  std::string variant_name(int variant) const {
    const char* name = nullptr;
    libthc::check(thc_kernel_get_variant_name(kernel_, variant, &name));
    return name;
  }
  std::string source(thc_language language, int variant = 0) const {
    return detail::text_from(thc_kernel_get_source, kernel_, variant, language);
  }

  void prepare(thc_device* device) const { libthc::check(thc_kernel_prepare(kernel_, device)); }
  void launch(const Arguments& arguments) const {
    const thc_kernel_arguments described = describe(arguments, 0);
    libthc::check(thc_kernel_launch(kernel_, &described));
  }
  void launch_variant(int variant, const Arguments& arguments) const {
    thc_kernel_arguments described = describe(arguments, THC_KERNEL_FORCE_VARIANT);
    described.variant = variant;
    libthc::check(thc_kernel_launch(kernel_, &described));
  }
  int choose_variant(const Arguments& arguments, thc_kernel_flags flags = 0) const {
    const thc_kernel_arguments described = describe(arguments, flags);
    std::int32_t variant = 0;
    libthc::check(thc_kernel_choose_variant(kernel_, &described, &variant));
    return variant;
  }

 private:
  void check_kinds(const detail::NumberKinds& given) const {
    const auto wrong = (given.integers & wanted_.reals) | (given.reals & wanted_.integers);
    if (wrong.none()) return;
    std::size_t first = 0;
    while (!wrong[first]) ++first;
    const char* what = given.reals[first] ? " needs an integer, not a floating value"
                                          : " needs a floating value, not an integer";
    throw Error(THC_ERROR_INVALID_ARGUMENT, "parameter " + std::to_string(first) + what);
  }

  thc_kernel_arguments describe(const Arguments& arguments, thc_kernel_flags flags) const {
    check_kinds(arguments.parameters.given_);
    thc_kernel_arguments described{};
    described.struct_size = sizeof described;
    described.flags = flags;
    described.input_count = static_cast<std::int32_t>(arguments.inputs.size());
    described.output_count = static_cast<std::int32_t>(arguments.outputs.size());
    described.parameter_bytes = static_cast<std::int32_t>(arguments.parameters.bytes().size());
    described.inputs = arguments.inputs.data();
    described.outputs = arguments.outputs.data();
    described.parameters = arguments.parameters.bytes().data();
    described.stream = arguments.stream;
    return described;
  }

  thc_kernel* kernel_ = nullptr;
  detail::NumberKinds wanted_;
};

}  // namespace libthc

#endif
