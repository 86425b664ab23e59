#include "storage/mapping/write_back.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "storage/mapping/file_calls.hpp"
#include "transfer/staging.hpp"

namespace thc {
namespace {

constexpr std::size_t page_bytes = 4 * KiB;
constexpr std::size_t window_bytes = 2 * MiB;
// A merge that fails hashes its page once for each element, and the write-back fails anyway.
constexpr std::size_t most_failed_merges = 64;

using Bytes = std::span<const std::byte>;

// A range of a file's data, or of one page.
struct Piece {
  std::size_t offset;
  std::size_t bytes;
};

// Cuts `whole` at the multiples of `step` in the mapping, so that pieces match the file's pages.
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
void for_each_window(const MappedFile& file, Piece whole, Visit&& visit) {
  for_each_piece(file, whole, window_bytes, [&](Piece window) {
    visit(window);
    file.drop_pages(window.offset, window.bytes);
  });
}

std::size_t page_number(const MappedFile& file, std::size_t offset) {
  return (file.lead() + offset) / page_bytes;
}

Piece whole_pages(const MappedFile& file, Piece part) {
  const std::size_t start = std::max(page_number(file, part.offset) * page_bytes, file.lead());
  const std::size_t end = round_up(file.lead() + part.offset + part.bytes, page_bytes);
  return {start - file.lead(), std::min(end, file.lead() + file.bytes()) - start};
}

std::uint64_t hash_of(Bytes page) { return XXH3_64bits(page.data(), page.size()); }

// The least length for which that many bytes of `head`, followed by the rest of `tail`, hash to
// `wanted`. The length is a whole number of elements.
std::optional<std::size_t> find_splice(Bytes head, Bytes tail, std::size_t width,
                                       std::uint64_t wanted) {
  if (hash_of(tail) == wanted) return 0;
  std::array<std::byte, page_bytes> spliced;
  std::copy(tail.begin(), tail.end(), spliced.begin());
  for (std::size_t at = 0; at < head.size(); at += width) {
    if (std::memcmp(&spliced[at], &head[at], width) == 0) continue;
    std::memcpy(&spliced[at], &head[at], width);
    if (hash_of({spliced.data(), head.size()}) == wanted) return at + width;
  }
  return std::nullopt;
}

// The part of a page that holds our changes and nobody else's. See Note [Write-back].
std::optional<Piece> our_side(Bytes ours, Bytes theirs, std::size_t width, std::uint64_t base) {
  if (const auto start = find_splice(ours, theirs, width, base)) {
    return Piece{*start, ours.size() - *start};
  }
  if (const auto end = find_splice(theirs, ours, width, base)) {
    // Their version is the base up to here, so our changes end here too.
    return Piece{0, *end};
  }
  if (std::ranges::equal(ours, theirs)) return Piece{0, 0};
  return std::nullopt;
}

// Equal elements are not written, since another process may be changing them right now.
template <std::size_t width>
void write_differences(std::byte* file, Bytes ours, Bytes theirs, Piece side) {
  for (std::size_t at = side.offset; at < side.offset + side.bytes; at += width) {
    if (std::memcmp(&ours[at], &theirs[at], width) != 0) std::memcpy(file + at, &ours[at], width);
  }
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

WriteBack::WriteBack(const MappedFile& file, std::size_t element_bytes, std::byte* copy,
                     Stream& stream)
    : file_(file),
      element_bytes_(element_bytes),
      copy_(copy),
      hashes_(divide_up(file.lead() + file.bytes(), page_bytes)),
      window_(nullptr, std::min(file.bytes(), window_bytes)) {
  // Each page is hashed and sent from one snapshot, or another process's write would look like
  // ours.
  for_each_window(file, {0, file.bytes()}, [&](Piece window) {
    file.prepare_to_read(window.offset, window.bytes);
    for_each_piece(file, window, page_bytes, [&](Piece page) {
      std::byte* snapshot = window_.address() + (page.offset - window.offset);
      std::memcpy(snapshot, file.data() + page.offset, page.bytes);
      hashes_[page_number(file, page.offset)] = hash_of({snapshot, page.bytes});
    });
    stream.queue().write(copy + window.offset, window_.address(), window.bytes);
  });
}

void WriteBack::save(Bytes part, Stream& stream) {
  const Piece pages =
      whole_pages(file_, {static_cast<std::size_t>(part.data() - copy_), part.size()});
  std::size_t conflicts = 0;
  std::size_t first_conflict = 0;
  for_each_window(file_, pages, [&](Piece window) {
    stream.queue().read(window_.address(), copy_ + window.offset, window.bytes);
    for_each_piece(file_, window, page_bytes, [&](Piece page) {
      const Bytes ours(window_.address() + (page.offset - window.offset), page.bytes);
      if (save_page(page.offset, ours, conflicts < most_failed_merges)) return;
      if (conflicts++ == 0) first_conflict = page.offset;
    });
  });
  if (conflicts == 0) return;
  fail(ErrorCode::io,
       "unable to write back all of <{}>: another mapping or process changed the same elements, or "
       "elements among them, from the page at byte {} on. {} page(s) keep the other writer's "
       "content, and the rest was written",
       file_.request().path, file_.request().offset + first_conflict, conflicts);
}

// Returns false, with nothing written, if the page is in conflict.
bool WriteBack::save_page(std::size_t offset, Bytes ours, bool may_merge) {
  const std::uint64_t hash = hash_of(ours);
  std::uint64_t& base = hashes_[page_number(file_, offset)];
  if (hash == base) return true;

  file_.prepare_to_write(offset, ours.size());
  std::byte* page = file_.data() + offset;
  std::array<std::byte, page_bytes> snapshot;
  std::memcpy(snapshot.data(), page, ours.size());
  const Bytes theirs(snapshot.data(), ours.size());
  if (!may_merge && hash_of(theirs) != base) return false;
  const std::optional<Piece> side = our_side(ours, theirs, element_bytes_, base);
  if (!side) return false;
  if (element_bytes_ == 1) write_differences<1>(page, ours, theirs, *side);
  if (element_bytes_ == 2) write_differences<2>(page, ours, theirs, *side);
  if (element_bytes_ == 4) write_differences<4>(page, ours, theirs, *side);
  if (element_bytes_ == 8) write_differences<8>(page, ours, theirs, *side);
  base = hash;
  return true;
}

}  // namespace thc
