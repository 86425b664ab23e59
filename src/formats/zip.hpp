#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/header.hpp"
#include "formats/output.hpp"

// Zip archives, through minizip, zlib and libdeflate.
namespace thc::formats::zip {

struct Member {
  std::string name;
  Packing packing;
  std::uint32_t crc;
};

bool starts(std::string_view start);
// The members are stored or deflated, and lie within the archive.
std::vector<Member> list(const Source& archive);
// The content of a member, for one thread. A deflated member should be read from front to back.
Source open(const Source& archive, const Packing& packing);

// The share of a range in the CRC-32 of a whole that has `bytes_after` more bytes. The shares of
// all the ranges, combined by exclusive or in any order, give the whole's CRC-32.
std::uint32_t crc_share(std::span<const std::byte> range, std::size_t bytes_after);

// Writes stored members, one after the other.
class Writer {
 public:
  static constexpr std::size_t max_name_bytes = 65535;
  // The archive takes at most this much for itself, and again for each member, besides its name
  // twice and its content.
  static constexpr std::size_t max_overhead = 160;

  explicit Writer(Output& output);
  ~Writer();

  void begin(const std::string& name, std::size_t bytes);
  void append(std::span<const std::byte> content);
  // Returns the size of the archive.
  std::size_t finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace thc::formats::zip
