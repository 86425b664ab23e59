#include "kernel/host/engine_choice.hpp"

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/lazy.hpp"
#include "kernel/host/native/spelling.hpp"
#include "kernel/host/native/system_compiler.hpp"

namespace thc::kernel::host {
namespace {

std::string try_compiler() {
  if (chosen_engine() == EngineChoice::interpreter) return "interpreter: THC_HOST_ENGINE says so";
  try {
    Interruption interruption;
    load_c_source(std::string(c_prelude()), interruption);
    return text("native code from {}", find_system_compiler());
  } catch (const Error& error) {
    if (error.code() == ErrorCode::cancelled) throw;
    const std::string_view reason = error.what();
    return text("interpreter: {}", reason.substr(0, reason.find('\n')));
  }
}

}  // namespace

EngineChoice chosen_engine() {
  const std::string_view name = environment_text("THC_HOST_ENGINE").value_or("auto");
  if (name == "auto") return EngineChoice::automatic;
  if (name == "interpreter") return EngineChoice::interpreter;
  if (name == "native") return EngineChoice::native;
  fail(ErrorCode::invalid_argument,
       "THC_HOST_ENGINE is \"{}\"; it must be auto, interpreter or native", name);
}

const std::string& describe_engine() {
  static Lazy<std::string> description;
  return description.get([] { return std::make_unique<std::string>(try_compiler()); });
}

}  // namespace thc::kernel::host
