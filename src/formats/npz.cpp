#include "formats/npz.hpp"

#include <span>

#include "formats/npy.hpp"

namespace thc::formats::npz {
namespace {

constexpr std::string_view suffix = ".npy";

// Adds the bytes of the array's header to `text_bytes`.
Entry read_array(const Source& archive, const zip::Member& member, std::size_t& text_bytes) {
  const Source content = cached(zip::open(archive, member.packing));
  if (!npy::starts(content.take(0, 8, "the signature"))) fail(ErrorCode::format, "it is not .npy");
  Entry entry = std::move(npy::read(content).entries.front());
  text_bytes += entry.offset;
  // A damaged shape or type would give a smaller array, which the CRC-32 could not vouch for.
  if (entry.offset + entry.bytes != content.size) {
    fail(ErrorCode::format, "it is damaged: it has {} bytes, but its array ends at {}",
         content.size, entry.offset + entry.bytes);
  }
  const std::string header = content.take(0, entry.offset, "the header");
  entry.crc = member.crc ^ zip::crc_share(std::as_bytes(std::span(header)), entry.bytes);
  if (entry.bytes == 0 && entry.crc != 0U) {
    fail(ErrorCode::format, "it is damaged: its CRC-32 does not match");
  }
  if (member.packing.deflated) {
    entry.deflated = member.packing;
  } else {
    entry.offset += member.packing.offset;
  }
  entry.name = as_name(member.name.substr(0, member.name.size() - suffix.size()));
  return entry;
}

}  // namespace

Header read(const Source& archive, const std::vector<zip::Member>& members) {
  Header header{Format::npz};
  std::size_t text_bytes = 0;
  for (const zip::Member& member : members) {
    // The Finder adds a folder of attributes whose files have the arrays' names.
    if (!member.name.ends_with(suffix) || member.name.starts_with("__MACOSX/")) continue;
    try {
      header.entries.push_back(read_array(archive, member, text_bytes));
    } catch (const Error& error) {
      if (error.code() != ErrorCode::format) throw;
      fail(ErrorCode::format, "in its member {}: {}", quote(member.name), error.what());
    }
    if (text_bytes > max_text_bytes) {
      fail(ErrorCode::format, "its arrays' headers pass {} bytes, which is the limit",
           max_text_bytes);
    }
  }
  if (header.entries.empty() && !members.empty()) {
    fail(ErrorCode::format,
         "it is a zip archive with neither .npy arrays nor a PyTorch checkpoint: unzip it first");
  }
  return header;
}

Framing write(const Header& header) {
  check_names_only(header, ".npz");
  Framing framing;
  for (const Entry& entry : header.entries) {
    if (member_name(entry).size() > zip::Writer::max_name_bytes) {
      fail(ErrorCode::out_of_range, "the name of {} has {} bytes; the limit is {}", describe(entry),
           entry.name.size(), zip::Writer::max_name_bytes - suffix.size());
    }
    framing.prefixes.push_back(npy::prefix(entry));
  }
  return framing;
}

std::string member_name(const Entry& entry) { return entry.name + std::string(suffix); }

}  // namespace thc::formats::npz
