#include "api/torch7/map_context.hpp"

#include <atomic>

#include "base/error.hpp"
#include "storage/mapping/mapped_file.hpp"

namespace thc {
namespace {

// Holds the count in its first int, and keeps the data aligned.
constexpr std::size_t counted_prefix = 64;

std::size_t prefix_of(MapContext::Kind kind) {
  return kind == MapContext::Kind::refcounted ? counted_prefix : 0;
}

std::atomic_ref<int> holders(void* data) {
  return std::atomic_ref(*reinterpret_cast<int*>(static_cast<std::byte*>(data) - counted_prefix));
}

void check_countable(const MapRequest& request) {
  if (!request.has(MapRequest::shared_memory)) {
    fail(ErrorCode::invalid_argument,
         "THRefcountedMapAllocator requires the TH_ALLOCATOR_MAPPED_SHAREDMEM flag; the flags are "
         "{}",
         request.flags);
  }
  if (request.has(MapRequest::from_descriptor) || request.has(MapRequest::keep_descriptor) ||
      request.has(MapRequest::unlink)) {
    fail(ErrorCode::invalid_argument,
         "THRefcountedMapAllocator doesn't support FROMFD, KEEPFD or UNLINK; the flags are {}",
         request.flags);
  }
}

}  // namespace

MapContext::MapContext(const char* path, int flags, int descriptor)
    : request_{.path = path != nullptr ? path : "", .flags = flags, .descriptor = descriptor} {}

MapContext::~MapContext() {
  if (file_ && kind_ == Kind::refcounted && !drop_holder(file_->data() + counted_prefix)) {
    file_->keep_name();
  }
}

std::byte* MapContext::map(Kind kind, std::int64_t count, std::size_t element_bytes) {
  if (file_) {
    fail(ErrorCode::invalid_argument, "the context of <{}> is already mapped", request_.path);
  }
  if (kind == Kind::refcounted) check_countable(request_);
  auto file = std::make_unique<MappedFile>(
      request_, MappedFile::Extent{count, element_bytes, prefix_of(kind)});
  file->commit();
  file_ = std::move(file);
  kind_ = kind;
  std::byte* data = file_->data() + prefix_of(kind);
  if (kind == Kind::refcounted) add_holder(data);
  return data;
}

int MapContext::descriptor() const noexcept {
  return file_ ? file_->descriptor() : request_.descriptor;
}

std::size_t MapContext::bytes() const noexcept { return file_ ? file_->bytes() : 0; }

std::size_t MapContext::data_bytes() const noexcept { return bytes() - prefix_of(kind_); }

void MapContext::add_holder(void* data) noexcept { ++holders(data); }

bool MapContext::drop_holder(void* data) noexcept { return --holders(data) == 0; }

}  // namespace thc
