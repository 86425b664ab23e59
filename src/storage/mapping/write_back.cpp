#include "storage/mapping/write_back.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <cstring>

#include "base/arithmetic.hpp"
#include "storage/mapping/file_calls.hpp"
#include "transfer/scratch.hpp"
#include "transfer/staging.hpp"

namespace thc {
namespace {

constexpr std::size_t page_bytes = 4 * KiB;
constexpr std::size_t window_bytes = 32 * MiB;

// A range of a file's data.
struct Piece {
  std::size_t offset;
  std::size_t bytes;
};

// Cuts `whole` where the mapping has a multiple of `step`, so that pages are the file's own.
template <class Visit>
void for_each_piece(const MappedFile& file, Piece whole, std::size_t step, Visit&& visit) {
  const std::size_t end = whole.offset + whole.bytes;
  for (std::size_t at = whole.offset; at < end;) {
    const std::size_t bytes = std::min(end - at, step - (file.lead() + at) % step);
    visit(Piece{at, bytes});
    at += bytes;
  }
}

template <class Visit>
void for_each_window(const MappedFile& file, Visit&& visit) {
  for_each_piece(file, {0, file.bytes()}, window_bytes, [&](Piece window) {
    visit(window);
    file.drop_pages(window.offset, window.bytes);
  });
}

std::size_t page_number(const MappedFile& file, Piece page) {
  return (file.lead() + page.offset) / page_bytes;
}

}  // namespace

void load_file(const MappedFile& file, std::byte* to, Stream& stream) {
  const MapRequest& request = file.request();
  const auto produce = [&](std::span<std::byte> chunk, std::size_t offset) {
    read_file_at(file.descriptor(), request.path, chunk.data(), request.offset + offset,
                 chunk.size());
  };
  transfer::write_from(produce, ElementType::uint8, {to, ElementType::uint8, &stream}, file.bytes(),
                       Conversion::saturate);
}

WriteBack::WriteBack(const MappedFile& file, std::byte* copy, Stream& stream)
    : file_(file), copy_(copy), hashes_(divide_up(file.lead() + file.bytes(), page_bytes)) {
  // Hashed and sent from one snapshot, or another process's write would look like ours.
  const transfer::Scratch snapshot(nullptr, std::min(file.bytes(), window_bytes));
  for_each_window(file, [&](Piece window) {
    file.prepare_to_read(window.offset, window.bytes);
    for_each_piece(file, window, page_bytes, [&](Piece page) {
      std::byte* bytes = snapshot.address() + (page.offset - window.offset);
      std::memcpy(bytes, file.data() + page.offset, page.bytes);
      hashes_[page_number(file, page)] = XXH3_64bits(bytes, page.bytes);
    });
    transfer::upload(stream, copy + window.offset, snapshot.address(), window.bytes);
  });
}

void WriteBack::save(Stream& stream) {
  const transfer::Scratch snapshot(nullptr, std::min(file_.bytes(), window_bytes));
  for_each_window(file_, [&](Piece window) {
    transfer::download(stream, snapshot.address(), copy_ + window.offset, window.bytes);
    for_each_piece(file_, window, page_bytes, [&](Piece page) {
      const std::byte* bytes = snapshot.address() + (page.offset - window.offset);
      const std::uint64_t hash = XXH3_64bits(bytes, page.bytes);
      std::uint64_t& saved = hashes_[page_number(file_, page)];
      if (hash == saved) return;
      file_.prepare_to_write(page.offset, page.bytes);
      std::memcpy(file_.data() + page.offset, bytes, page.bytes);
      saved = hash;
    });
  });
}

}  // namespace thc
