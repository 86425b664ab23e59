#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <mutex>
#include <unordered_map>

#include "base/arithmetic.hpp"
#include "base/debug.hpp"
#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/lazy.hpp"
#include "memory/observers/observer.hpp"

namespace thc {
namespace {

// One event a line: "a ID BYTES" or "f ID". It keeps its own buffer, because a forked child would
// write stdio's a second time.
class TraceFile {
 public:
  explicit TraceFile(const std::string& path)
      : file_(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)) {
    if (file_.get() < 0) {
      fail(ErrorCode::io, "THC_TRACE: cannot write {}: {}", path, describe_errno(errno));
    }
  }

  void note_allocation(const Block& block) {
    const std::lock_guard lock(mutex_);
    ids_[&block] = next_id_;
    append(text("a {} {}\n", next_id_++, block.asked));
  }

  void note_free(const Block& block) {
    const std::lock_guard lock(mutex_);
    if (const auto entry = ids_.extract(&block)) append(text("f {}\n", entry.mapped()));
  }

  // Later events are written at once.
  void finish() noexcept {
    const std::lock_guard lock(mutex_);
    buffer_limit_ = 0;
    flush();
  }

 private:
  void append(const std::string& line) {
    buffer_ += line;
    if (buffer_.size() >= buffer_limit_) flush();
  }

  void flush() noexcept {
    for (std::string_view rest = buffer_;
         !rest.empty() && !failed_ && generation_ == fork_generation();) {
      const ssize_t written = write(file_.get(), rest.data(), rest.size());
      if (written >= 0) {
        rest.remove_prefix(static_cast<std::size_t>(written));
      } else if (errno != EINTR) {
        failed_ = true;
        ignoring_errors([] { report("THC_TRACE is cut short: " + describe_errno(errno)); });
      }
    }
    buffer_.clear();
  }

  ForkSafeMutex mutex_{LockRank::leaf};
  Descriptor file_;
  std::uint32_t generation_ = fork_generation();
  std::unordered_map<const Block*, std::size_t> ids_;
  std::size_t next_id_ = 0;
  std::string buffer_;
  std::size_t buffer_limit_ = 64 * KiB;
  bool failed_ = false;
};

constinit Lazy<TraceFile> trace_file;

class TraceObserver final : public PoolObserver {
 public:
  explicit TraceObserver(TraceFile& file) : file_(file) {}

  void attach(Block& block, std::size_t /*kept_bytes*/, Stream& /*stream*/) noexcept override {
    ignoring_errors([&] { file_.note_allocation(block); });
  }
  void detach(Block& block) noexcept override {
    ignoring_errors([&] { file_.note_free(block); });
  }

 private:
  TraceFile& file_;
};

}  // namespace

std::unique_ptr<PoolObserver> make_trace_observer(const std::string& path) {
  return std::make_unique<TraceObserver>(trace_file.get([&] {
    at_exit([]() noexcept {
      if (TraceFile* file = trace_file.peek()) file->finish();
    });
    return std::make_unique<TraceFile>(path);
  }));
}

}  // namespace thc
