#include "backend/host/sharing.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "base/descriptor.hpp"
#include "base/host_budget.hpp"

namespace thc::backend::host {
namespace {

constexpr int size_seals = F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL;

[[noreturn]] void fail_system_call(const char* call, std::size_t bytes, ErrorCode code) {
  const int problem = errno;
  fail(problem == ENOMEM ? ErrorCode::out_of_memory : errno_code(problem, code),
       "{} failed for {} to share: {}", call, describe_bytes(bytes), describe_errno(problem));
}

class SealedMemory final : public SharedMemory {
 public:
  SealedMemory(Descriptor file, std::size_t bytes)
      : file_(std::move(file)),
        bytes_(bytes),
        address_(mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file_.get(), 0)) {
    if (address_ == MAP_FAILED) fail_system_call("mmap", bytes, ErrorCode::invalid_argument);
    madvise(address_, bytes, MADV_HUGEPAGE);
  }
  ~SealedMemory() override {
    HostBudget::get().forget(static_cast<std::byte*>(address_));
    munmap(address_, bytes_);
  }

  std::byte* address() const noexcept override { return static_cast<std::byte*>(address_); }
  int descriptor() const noexcept override { return file_.get(); }

 private:
  Descriptor file_;
  std::size_t bytes_;
  void* address_;
};

}  // namespace

std::unique_ptr<SharedMemory> HostSharing::create(std::size_t bytes) {
  // Passing this limit would raise SIGXFSZ.
  if (rlimit limit{}; getrlimit(RLIMIT_FSIZE, &limit) == 0 && bytes > limit.rlim_cur) {
    fail(ErrorCode::io, "cannot share {}: this process's limit on the size of a file is {}",
         describe_bytes(bytes), describe_bytes(limit.rlim_cur));
  }
  if (!HostBudget::get().admits(bytes)) return nullptr;
  Descriptor file(memfd_create("libthc", MFD_CLOEXEC | MFD_ALLOW_SEALING));
  if (file.get() < 0) fail_system_call("memfd_create", bytes, ErrorCode::io);
  if (ftruncate(file.get(), static_cast<off_t>(bytes)) != 0) {
    fail_system_call("ftruncate", bytes, ErrorCode::io);
  }
  if (fcntl(file.get(), F_ADD_SEALS, size_seals) != 0) {
    fail_system_call("sealing", bytes, ErrorCode::io);
  }
  auto memory = std::make_unique<SealedMemory>(std::move(file), bytes);
  HostBudget::get().promise({memory->address(), bytes});
  return memory;
}

std::unique_ptr<SharedMemory> HostSharing::open(int descriptor, std::size_t bytes) {
  Descriptor file = Descriptor::duplicate(descriptor);
  const int seals = fcntl(file.get(), F_GET_SEALS);
  // These two are the answers of files that take no seals.
  if (seals < 0 && errno != EINVAL && errno != EBADF) {
    fail_system_call("reading the seals", bytes, ErrorCode::io);
  }
  if (seals < 0 || (seals & size_seals) != size_seals) {
    fail(ErrorCode::invalid_argument, "descriptor {} is not that of a storage on the host",
         descriptor);
  }
  struct stat status {};
  if (fstat(file.get(), &status) != 0) fail_system_call("fstat", bytes, ErrorCode::io);
  if (static_cast<std::size_t>(status.st_size) != bytes) {
    fail(ErrorCode::invalid_argument,
         "descriptor {} is not that of the storage described: it holds {} bytes, not {}",
         descriptor, status.st_size, bytes);
  }
  return std::make_unique<SealedMemory>(std::move(file), bytes);
}

}  // namespace thc::backend::host
