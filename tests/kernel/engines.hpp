#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace thc::test {

// Sets THC_HOST_ENGINE while it lives. A kernel takes the value that it finds at its first launch.
class HostEngine {
 public:
  explicit HostEngine(const char* name) {
    if (const char* value = std::getenv(variable)) before_ = value;
    setenv(variable, name, 1);
  }
  HostEngine(const HostEngine&) = delete;
  HostEngine& operator=(const HostEngine&) = delete;
  ~HostEngine() { before_ ? setenv(variable, before_->c_str(), 1) : unsetenv(variable); }

 private:
  static constexpr const char* variable = "THC_HOST_ENGINE";
  std::optional<std::string> before_;
};

}  // namespace thc::test
