#pragma once

#include <functional>

#include "kernel/emit/code.hpp"
#include "kernel/emit/language.hpp"

namespace thc::kernel::emit {

// Note [Half is float]. Neither language has half arithmetic everywhere. So a half is held as the
// float of the same value and rounded after each operation; only fields and parameters hold bits.
constexpr Type held_as(Type type) {
  return {type.kind == Kind::float16 ? Kind::float32 : type.kind, type.width};
}
constexpr Type stored_as(Type type) {
  return {type.kind == Kind::float16 ? Kind::uint16 : type.kind, type.width};
}

// The types and helpers that come before a kernel. Each is added by its first use.
class Prelude {
 public:
  using Body = std::function<std::string(const Codes& parameters)>;
  using Lane = std::function<Code(const Codes& lanes)>;

  explicit Prelude(Dialect dialect) : language_(language_of(dialect)) {}

  const Language& language() const noexcept { return language_; }
  bool has_vectors() const noexcept { return language_.has_vectors; }

  std::string type(Type type);
  Code cast(const Code& scalar, Type to) { return prefixed('(' + type(to) + ')', scalar, to); }
  // From one scalar for each lane. Where the language has vectors, also from vectors, or one scalar
  // for all.
  Code vector(Type type, const Codes& lanes);

  // Adds what `definition` gives, unless `key` is there already.
  void define(const std::string& key, const std::function<std::string()>& definition);
  // Calls a function whose parameters are a, b, c and so on. `body` gives its statements, or with
  // no semicolon, its result.
  Code helper(const std::string& name, Type result, const Codes& arguments, const Body& body);
  // Calls a helper that applies `lane` to each lane of its arguments.
  Code lanewise(const std::string& name, Type result, const Codes& arguments, const Lane& lane);

  // The whole file, with the kernel last.
  std::string around(const std::string& kernel) const;

 private:
  const Language& language_;
  std::set<std::string> defined_;
  std::string definitions_;
};

}  // namespace thc::kernel::emit
