#include "backend/opencl/memory.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <utility>

#include "base/arithmetic.hpp"

namespace thc::backend::opencl {
namespace {

// False for each way in which drivers say that memory has run out.
bool found_room(const char* call, cl_int status) {
  if (status == CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL_OUT_OF_RESOURCES ||
      status == CL_OUT_OF_HOST_MEMORY || status == CL_INVALID_BUFFER_SIZE ||
      status == CL_MAP_FAILURE || status == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST) {
    return false;
  }
  check(call, status);
  return true;
}

// Null when memory has run out.
BufferHandle new_buffer(Context& context, cl_mem_flags flags, std::size_t bytes) {
  cl_int status = CL_SUCCESS;
  BufferHandle buffer(
      cl().CreateBuffer(context.get(), CL_MEM_READ_WRITE | flags, bytes, nullptr, &status));
  return found_room("clCreateBuffer", status) ? std::move(buffer) : nullptr;
}

std::byte* aligned(void* start) {
  return static_cast<std::byte*>(start) + bytes_to_boundary(start, memory_alignment);
}

// Drivers put off finding the memory until its first use, and only then report that there is none.
bool touch(cl_command_queue queue, const Addresses::Range& range) {
  const cl_uint zero = 0;
  const std::size_t bytes = std::min(sizeof zero, range.bytes);
  const cl_int status =
      range.is_svm
          ? cl().EnqueueSVMMemcpy(queue, CL_TRUE, range.start, &zero, bytes, 0, nullptr, nullptr)
          : cl().EnqueueWriteBuffer(queue, range.buffer.get(), CL_TRUE, 0, bytes, &zero, 0, nullptr,
                                    nullptr);
  // A blocking write may return before it lands, and then overwrite another queue's work.
  return found_room("the first write to new memory", status) &&
         found_room("clFinish", cl().Finish(queue));
}

// The extra byte keeps the end of one buffer from being the start of the next.
std::size_t reserved_for(std::size_t bytes) { return bytes + 1; }

}  // namespace

std::byte* reserve_addresses(std::size_t bytes) noexcept {
  void* start = mmap(nullptr, reserved_for(bytes), PROT_NONE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return start == MAP_FAILED ? nullptr : static_cast<std::byte*>(start);
}

void unreserve_addresses(std::byte* start, std::size_t bytes) noexcept {
  munmap(start, reserved_for(bytes));
}

std::optional<std::size_t> DeviceMemory::free_bytes() {
  if (budget_ == nullptr) return std::nullopt;
  return std::min(budget_->available(), context_.info().total_memory);
}

std::byte* DeviceMemory::allocate(std::size_t bytes) {
  if (bytes > context_.info().max_allocation) return nullptr;
  if (budget_ != nullptr && !budget_->admits(bytes)) return nullptr;
  std::byte* address = nullptr;
  try {
    if ((allocated_ += bytes) <= context_.info().total_memory) {
      address = context_.uses_svm() ? allocate_svm(bytes) : allocate_buffer(bytes);
    }
  } catch (...) {
    allocated_ -= bytes;
    throw;
  }
  if (address == nullptr) {
    allocated_ -= bytes;
  } else if (budget_ != nullptr && context_.uses_svm()) {
    budget_->promise({address, bytes});
  }
  return address;
}

void DeviceMemory::deallocate(std::byte* address, std::size_t bytes) noexcept {
  if (!driver_usable()) return;
  if (budget_ != nullptr) budget_->forget(address);
  if (auto range = context_.addresses().remove(address)) release(std::move(*range));
  allocated_ -= bytes;
}

std::byte* DeviceMemory::allocate_svm(std::size_t bytes) {
  // Slack can cost a GPU a whole large page, and its driver aligns well without it.
  void* start = cl().SVMAlloc(context_.get(), CL_MEM_READ_WRITE, bytes, 0);
  if (start != aligned(start)) {
    cl().SVMFree(context_.get(), start);
    bytes += memory_alignment;
    start = cl().SVMAlloc(context_.get(), CL_MEM_READ_WRITE, bytes, 0);
  }
  if (start == nullptr) return nullptr;
  return commit({static_cast<std::byte*>(start), bytes, true, nullptr});
}

std::byte* DeviceMemory::allocate_buffer(std::size_t bytes) {
  // PoCL aborts when a lazy buffer finds no memory, but allocates one in host memory at once.
  const cl_mem_flags flags = context_.info().is_gpu ? 0 : CL_MEM_ALLOC_HOST_PTR;
  BufferHandle buffer = new_buffer(context_, flags, bytes);
  if (!buffer) return nullptr;
  std::byte* start = reserve_addresses(bytes);
  if (start == nullptr) return nullptr;
  return commit({start, bytes, false, std::move(buffer)});
}

// Lists a new range once its memory is really there; otherwise releases it.
std::byte* DeviceMemory::commit(Addresses::Range range) {
  Addresses::Range undo{range.start, range.bytes, range.is_svm, nullptr};
  try {
    if (touch(context_.service_queue(), range)) {
      context_.addresses().add(std::move(range));
      return aligned(undo.start);
    }
  } catch (...) {
    release(std::move(undo));
    throw;
  }
  release(std::move(undo));
  return nullptr;
}

void DeviceMemory::release(Addresses::Range range) noexcept {
  range.buffer.reset();  // A wrapper goes before the memory that it wraps.
  if (range.is_svm) {
    cl().SVMFree(context_.get(), range.start);
  } else {
    unreserve_addresses(range.start, range.bytes);
  }
}

std::byte* PinnedMemory::allocate(std::size_t bytes) {
  if (bytes > context_.info().max_allocation || !budget_.admits(bytes)) return nullptr;
  const std::size_t padded = bytes + memory_alignment;
  BufferHandle buffer = new_buffer(context_, CL_MEM_ALLOC_HOST_PTR, padded);
  if (!buffer) return nullptr;

  const Unmapper unmapper{context_.service_queue(), buffer.get()};
  cl_int status = CL_SUCCESS;
  void* mapped =
      cl().EnqueueMapBuffer(unmapper.queue, unmapper.buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0,
                            padded, 0, nullptr, nullptr, &status);
  if (!found_room("clEnqueueMapBuffer", status)) return nullptr;
  Mapping mapping{std::move(buffer), {mapped, unmapper}};

  const std::lock_guard lock(mutex_);
  mappings_.emplace(aligned(mapped), std::move(mapping));
  budget_.promise({aligned(mapped), bytes});
  return aligned(mapped);
}

void PinnedMemory::deallocate(std::byte* address, std::size_t /*bytes*/) noexcept {
  if (!driver_usable()) return;
  const std::lock_guard lock(mutex_);
  budget_.forget(address);
  mappings_.erase(address);
}

void PinnedMemory::Unmapper::operator()(void* mapped) const noexcept {
  if (!driver_usable()) return;
  cl().EnqueueUnmapMemObject(queue, buffer, mapped, 0, nullptr, nullptr);
  cl().Finish(queue);
}

}  // namespace thc::backend::opencl
