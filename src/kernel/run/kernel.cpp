#include "kernel/run/kernel.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "kernel/device/dump.hpp"
#include "kernel/run/choice.hpp"

namespace thc::kernel {

// A link in a list that only grows. Nothing here takes a lock, so a fork at any moment is safe;
// threads that race may each prepare a variant, and one result is kept.
class Kernel::OnDevice {
 public:
  OnDevice(const Program& program, Device& device)
      : program_(program),
        device_(device),
        fingerprint_(program.variants.size() > 1 ? choice::fingerprint(program, device) : 0) {}
  OnDevice(const OnDevice&) = delete;
  OnDevice& operator=(const OnDevice&) = delete;
  ~OnDevice() {
    for (const Lazy<Prepared>& variant : variants_) delete variant.peek();
  }

  const Device& device() const noexcept { return device_; }

  const Prepared& prepared(int variant) {
    return variants_[variant].get(
        [&] { return std::make_unique<Prepared>(program_, program_.variants[variant], device_); });
  }

  void prepare_all() {
    bool any = false;
    for (int variant = 0; variant < count(); ++variant)
      any |= prepared(variant).executable != nullptr;
    if (!any) prepared(0).required();
  }

  int choose(const BoundArguments& binding, bool retime) {
    const std::uint64_t key = choice::key(fingerprint_, binding);
    const std::optional<int> known = retime ? std::nullopt : choice::recall(key);
    if (known && *known < count()) return *known;  // A key is only a hash.
    const std::vector<choice::Candidate> runnable = candidates(binding);
    const std::optional<int> fastest = choice::time(program_, binding, runnable);
    if (fastest && count() > 1) choice::remember(key, *fastest);
    return fastest.value_or(runnable[0].variant);
  }

  OnDevice* next = nullptr;

 private:
  int count() const noexcept { return static_cast<int>(program_.variants.size()); }

  // With none, it fails as the first variant does.
  std::vector<choice::Candidate> candidates(const BoundArguments& binding) {
    std::vector<choice::Candidate> runnable;
    std::exception_ptr first_refusal;
    for (int variant = 0; variant < count(); ++variant) {
      const Prepared& ready = prepared(variant);
      try {
        const Launch launch = binding.describe(program_.variants[variant], ready.required().group);
        runnable.push_back({variant, &ready, launch});
      } catch (const Error&) {
        if (!first_refusal) first_refusal = std::current_exception();
      }
    }
    if (runnable.empty()) std::rethrow_exception(first_refusal);
    return runnable;
  }

  const Program& program_;
  Device& device_;
  const std::uint64_t fingerprint_;
  std::array<Lazy<Prepared>, limits::variants> variants_;
};

Kernel::Kernel(Program program)
    : program_(std::move(program)),
      parameter_bytes_(parameter_offset(program_, program_.parameters.size())) {
  dump_sources(program_);
}

Kernel::~Kernel() {
  for (OnDevice* link = devices_; link != nullptr;) delete std::exchange(link, link->next);
}

Kernel::OnDevice& Kernel::on(Device& device) const {
  OnDevice* first = devices_.load(std::memory_order_acquire);
  for (;;) {
    for (OnDevice* link = first; link != nullptr; link = link->next) {
      if (&link->device() == &device) return *link;
    }
    auto made = std::make_unique<OnDevice>(program_, device);
    made->next = first;
    if (devices_.compare_exchange_strong(first, made.get())) return *made.release();
  }
}

void Kernel::launch(const Arguments& arguments, int variant) const {
  const BoundArguments binding(program_, parameter_bytes_, arguments);
  OnDevice& here = on(binding.stream().device());
  if (variant == best) variant = program_.variants.size() == 1 ? 0 : here.choose(binding, false);
  const Prepared& prepared = here.prepared(variant).required();
  prepared.launch(binding.describe(program_.variants[variant], prepared.group), binding.memory(),
                  binding.stream(), program_.name);
}

int Kernel::choose(const Arguments& arguments, bool retime) const {
  const BoundArguments binding(program_, parameter_bytes_, arguments);
  return on(binding.stream().device()).choose(binding, retime);
}

const Prepared& Kernel::prepared(Device& device) const { return on(device).prepared(0).required(); }

void Kernel::prepare(Device& device) const {
  device.require_usable();
  on(device).prepare_all();
}

}  // namespace thc::kernel
