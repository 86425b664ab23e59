#include "backend/cuda/sharing.hpp"

#include <bit>
#include <cerrno>
#include <optional>

#include "backend/cuda/memory.hpp"
#include "base/arithmetic.hpp"
#include "base/descriptor.hpp"

namespace thc::backend::cuda {
namespace {

constexpr CUmemAllocationHandleType as_descriptor = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;

void require_spare_descriptor() {
  if (Descriptor(::open("/", O_PATH | O_CLOEXEC)).get() >= 0) return;
  const int problem = errno;
  fail(errno_code(problem), "there is no descriptor for the storage: {}", describe_errno(problem));
}

// The pages are built step by step with the context current. The destructor undoes the steps that
// were taken.
class SharedPages final : public SharedMemory {
 public:
  SharedPages(Context& context, std::size_t bytes)
      : context_(context), bytes_(round_up(bytes, Paging::page_size)) {}

  ~SharedPages() override {
    context_.release([this] {
      if (mapped_) driver.pages_unmap.unchecked(address_, bytes_);
      if (address_ != 0) driver.address_free.unchecked(address_, bytes_);
      if (handle_) driver.pages_release.unchecked(*handle_);
    });
  }

  std::byte* address() const noexcept override { return from_driver(address_); }
  int descriptor() const noexcept override { return file_ ? file_->get() : -1; }

  // False when memory is exhausted.
  bool create() {
    std::optional<CUmemAllocationProp> properties = probe_page_properties(context_);
    if (!properties)
      fail(ErrorCode::unsupported, "the driver cannot map pages, which sharing needs");
    properties->requestedHandleTypes = as_descriptor;
    CUmemGenericAllocationHandle handle = 0;
    if (!finds_memory(driver.pages_create, &handle, bytes_, &*properties, 0)) {
      return false;
    }
    driver.pages_map.check(map(handle));
    // The driver may hand out pages that still hold this process's earlier data.
    driver.memset8(address_, 0, bytes_, nullptr);
    driver.stream_synchronize(nullptr);

    // The driver has no distinct error for a lack of descriptors, so try for one first.
    require_spare_descriptor();
    int number = -1;
    driver.pages_export(&number, handle, as_descriptor, 0);
    file_.emplace(number);
    fcntl(number, F_SETFD, FD_CLOEXEC);
    return true;
  }

  void open(int descriptor) {
    const int number = file_.emplace(Descriptor::duplicate(descriptor)).get();
    CUmemGenericAllocationHandle handle = 0;
    void* const as_pointer = from_driver(static_cast<CUdeviceptr>(number));
    if (refused(driver.pages_import,
                driver.pages_import.unchecked(&handle, as_pointer, as_descriptor))) {
      fail(ErrorCode::invalid_argument, "descriptor {} is not that of a storage on a CUDA device",
           descriptor);
    }
    // The driver does not tell a handle's size, but it refuses to map more than that.
    if (refused(driver.pages_map, map(handle))) {
      fail(ErrorCode::invalid_argument,
           "descriptor {} is not that of the storage described: it does not hold {}", descriptor,
           describe_bytes(bytes_));
    }
  }

 private:
  // The driver has many words for a wrong descriptor, "unknown" among them. So a failure is the
  // descriptor's unless memory is exhausted or a call that cannot be wrong fails too: those throw.
  template <class Function>
  static bool refused(const Entry<Function>& entry, CUresult result) {
    if (result == CUDA_SUCCESS) return false;
    std::size_t free = 0;
    std::size_t total = 0;
    if (result == CUDA_ERROR_OUT_OF_MEMORY ||
        driver.memory_info.unchecked(&free, &total) != CUDA_SUCCESS) {
      entry.check(result);
    }
    return true;
  }

  // Takes `handle` over. The result is cuMemMap's.
  CUresult map(CUmemGenericAllocationHandle handle) {
    handle_ = handle;
    CUdeviceptr address = 0;
    driver.address_reserve(&address, bytes_, Paging::page_size, 0, 0);
    address_ = address;
    const CUresult result = driver.pages_map.unchecked(address_, bytes_, 0, handle, 0);
    mapped_ = result == CUDA_SUCCESS;
    const CUmemAccessDesc access = access_for(context_.device(), true);
    if (mapped_) driver.pages_set_access(address_, bytes_, &access, 1);
    return result;
  }

  Context& context_;
  std::size_t bytes_;
  std::optional<CUmemGenericAllocationHandle> handle_;
  std::optional<Descriptor> file_;
  CUdeviceptr address_ = 0;
  bool mapped_ = false;
};

}  // namespace

bool CudaSharing::supported() const {
  return CudaPaging::supported(context_) &&
         context_.attribute(CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED) != 0;
}

Sharing::Uuid CudaSharing::uuid() {
  CUuuid uuid{};
  driver.device_uuid(&uuid, context_.device());
  return std::bit_cast<Uuid>(uuid);
}

std::unique_ptr<SharedMemory> CudaSharing::create(std::size_t bytes) {
  const Context::Scope scope(context_);
  auto pages = std::make_unique<SharedPages>(context_, bytes);
  if (!pages->create()) return nullptr;
  return pages;
}

std::unique_ptr<SharedMemory> CudaSharing::open(int descriptor, std::size_t bytes) {
  const Context::Scope scope(context_);
  auto pages = std::make_unique<SharedPages>(context_, bytes);
  pages->open(descriptor);
  return pages;
}

}  // namespace thc::backend::cuda
