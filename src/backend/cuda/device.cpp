#include "backend/cuda/device.hpp"

#include <array>

#include "backend/cuda/baseline.hpp"
#include "backend/cuda/queue.hpp"
#include "backend/cuda/vendor_library.hpp"

namespace thc::backend::cuda {
namespace {

DeviceInfo query_info(const Context& context) {
  std::array<char, 256> name{};
  driver.device_name(name.data(), name.size() - 1, context.device());
  DeviceInfo info;
  info.name = name.data();
  info.driver = driver_name();
  driver.device_memory(&info.total_memory, context.device());
  info.max_allocation = info.total_memory;
  info.compute_units = context.attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
  info.is_gpu = true;
  info.fp64 = true;
  info.real_addresses = true;
  return info;
}

}  // namespace

CudaDevice::CudaDevice(const Backend& backend, int index)
    : context_(backend, index),
      info_(query_info(context_)),
      memory_(context_),
      pinned_memory_(context_),
      can_write64_(context_.attribute(CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS) != 0),
      reads_pageable_memory_(
          context_.attribute(CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES) !=
          0) {}

void CudaDevice::require_supported() const {
  const int architecture = context_.architecture();
  if (architecture >= baseline_architecture) return;
  fail(ErrorCode::unavailable,
       "{} has compute capability {}.{}, and this libthc was built for {}.{} and later; use "
       "THC_BACKEND=opencl, or build with CUDA 12 and -Dnvcc_baseline={}",
       info_.name, architecture / 10, architecture % 10, baseline_architecture / 10,
       baseline_architecture % 10, architecture);
}

std::optional<std::size_t> CudaDevice::free_memory() {
  const Context::Scope scope(context_);
  std::size_t free = 0;
  std::size_t total = 0;
  driver.memory_info(&free, &total);
  return free;
}

std::unique_ptr<Queue> CudaDevice::default_queue() {
  require_supported();
  return std::make_unique<CudaQueue>(*this);
}

std::unique_ptr<Queue> CudaDevice::new_queue(QueueOptions options) {
  return std::make_unique<CudaQueue>(*this, options);
}

void CudaDevice::synchronize() {
  const Context::Scope scope(context_);
  driver.context_synchronize();
}

void* CudaDevice::native_device() {
  return from_driver(static_cast<CUdeviceptr>(context_.device()));
}

std::byte* CudaDevice::share_host(std::byte* host, std::size_t bytes) {
  const Context::Scope scope(context_);
  constexpr unsigned flags = CU_MEMHOSTREGISTER_PORTABLE | CU_MEMHOSTREGISTER_DEVICEMAP;
  if (driver.host_register.unchecked(host, bytes, flags) != CUDA_SUCCESS) return nullptr;
  CUdeviceptr address = 0;
  if (driver.host_device_address.unchecked(&address, host, 0) != CUDA_SUCCESS) {
    unshare_host(host, bytes);
    return nullptr;
  }
  return from_driver(address);
}

void CudaDevice::unshare_host(std::byte* host, std::size_t /*bytes*/) noexcept {
  context_.release([host] { driver.host_unregister(host); });
}

void CudaDevice::free_foreign(std::byte* address) noexcept {
  context_.release([address] { driver.memory_free(to_driver(address)); });
}

bool CudaDevice::can_access(Device& peer) {
  auto* other = dynamic_cast<CudaDevice*>(&peer);
  if (other == nullptr || other == this) return false;
  int possible = 0;
  driver.device_can_access(&possible, context_.device(), other->context_.device());
  return possible != 0;
}

void CudaDevice::set_access(Device& peer, bool enable) {
  auto& other = static_cast<CudaDevice&>(peer);
  const Context::Scope scope(context_);
  if (enable) {
    driver.peer_enable.unless(CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED, other.context_.get(), 0);
  } else {
    driver.peer_disable.unless(CUDA_ERROR_PEER_ACCESS_NOT_ENABLED, other.context_.get());
  }
  if (CudaPaging* paging = other.memory_.paging()) paging->set_access(context_.device(), enable);
}

std::shared_ptr<void> CudaDevice::new_vendor_handle(VendorLibrary library) {
  return create_vendor_handle(context_, library);
}

void CudaDevice::set_vendor_queue(VendorLibrary library, void* handle, Queue& queue) {
  set_vendor_stream(context_, library, handle, static_cast<CUstream>(queue.native()));
}

}  // namespace thc::backend::cuda
