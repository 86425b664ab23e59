#include "backend/host/device.hpp"

#include <unistd.h>

#include <algorithm>

#include "backend/host/kernels.hpp"
#include "backend/host/queue.hpp"
#include "base/cgroup.hpp"
#include "base/host_budget.hpp"
#include "base/system_file.hpp"
#include "base/text.hpp"
#include "base/workers.hpp"

namespace thc::backend::host {
namespace {

std::string processor_name() {
  const std::string processors = read_system_file("/proc/cpuinfo");
  const std::size_t colon = processors.find(": ", processors.find("model name"));
  if (colon == std::string::npos) return "CPU";
  const std::size_t start = colon + 2;
  return processors.substr(start, processors.find('\n', start) - start);
}

DeviceInfo describe_host(const Cgroup& cgroup) {
  const auto installed = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  const std::size_t total = std::min(installed, cgroup.memory_limit().value_or(installed));
  return {.name = processor_name(),
          .driver = text("host ({})", Kernels().instruction_set()),
          .total_memory = total,
          .max_allocation = total,
          .compute_units = workers::core_count(),
          .is_gpu = false,
          .fp64 = true,
          .host_addressable = true,
          .real_addresses = true,
          .immediate = true};
}

}  // namespace

HostDevice::HostDevice()
    : info_(describe_host(Cgroup())), memory_(info_.total_memory, &HostBudget::get()) {}

std::optional<std::size_t> HostDevice::free_memory() {
  return std::min(memory_.unclaimed_bytes(), HostBudget::get().available());
}

std::unique_ptr<Queue> HostDevice::default_queue() { return std::make_unique<HostQueue>(true); }

std::unique_ptr<Queue> HostDevice::new_queue(QueueOptions /*options*/) {
  return std::make_unique<HostQueue>(false);
}

}  // namespace thc::backend::host
