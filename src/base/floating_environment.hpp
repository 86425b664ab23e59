#pragma once

#include <cfenv>

namespace thc {

// Sets the default floating-point environment while it lives, since the caller's may flush
// subnormals to zero, round differently or trap.
class DefaultFloatingEnvironment {
 public:
  DefaultFloatingEnvironment() noexcept {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  DefaultFloatingEnvironment(const DefaultFloatingEnvironment&) = delete;
  DefaultFloatingEnvironment& operator=(const DefaultFloatingEnvironment&) = delete;
  ~DefaultFloatingEnvironment() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_{};
};

}  // namespace thc
