#include "storage/sharing/share_description.hpp"

#define XXH_INLINE_ALL
#include <endian.h>
#include <xxhash.h>

#include <array>
#include <cstring>
#include <limits>

#include "backend/registry.hpp"
#include "base/error.hpp"

namespace thc {
namespace {

// Numbers are little-endian.
struct EncodedDescription {
  std::array<char, 8> magic;
  std::uint32_t version;
  std::uint16_t kind;
  std::uint16_t type;
  std::uint64_t size;
  backend::Sharing::Uuid device;
  std::array<std::byte, 80> reserved;  // Written as zero and ignored.
  std::uint64_t checksum;

  std::uint64_t hash() const noexcept {
    return htole64(XXH64(this, offsetof(EncodedDescription, checksum), 0));
  }
};
static_assert(sizeof(EncodedDescription) == ShareDescription::encoded_size);

constexpr std::array<char, 8> share_magic{'T', 'H', 'C', 'S', 'H', 'A', 'R', 'E'};
constexpr std::uint32_t share_version = 1;

}  // namespace

void ShareDescription::encode(std::span<std::byte, encoded_size> bytes) const noexcept {
  EncodedDescription encoded{};
  encoded.magic = share_magic;
  encoded.version = htole32(share_version);
  encoded.kind = htole16(static_cast<std::uint16_t>(kind));
  encoded.type = htole16(static_cast<std::uint16_t>(type));
  encoded.size = htole64(static_cast<std::uint64_t>(size));
  encoded.device = device;
  encoded.checksum = encoded.hash();
  std::memcpy(bytes.data(), &encoded, sizeof encoded);
}

ShareDescription ShareDescription::decode(std::span<const std::byte> bytes) {
  EncodedDescription encoded{};
  if (bytes.size() != sizeof encoded) {
    fail(ErrorCode::format, "the description has {} bytes; it must have {}", bytes.size(),
         sizeof encoded);
  }
  std::memcpy(&encoded, bytes.data(), sizeof encoded);
  if (encoded.magic != share_magic) {
    fail(ErrorCode::format, "the description does not start with THCSHARE");
  }
  if (const std::uint32_t version = le32toh(encoded.version); version != share_version) {
    fail(ErrorCode::format, "the description is of version {}; this libthc reads version {}",
         version, share_version);
  }
  if (encoded.checksum != encoded.hash()) {
    fail(ErrorCode::format, "the description is damaged: its checksum does not match");
  }

  const auto kind = backend::kind_of_number(le16toh(encoded.kind));
  if (!kind || !backend::traits(*kind).can_share) {
    fail(ErrorCode::format, "the description names back end {}, which shares no memory",
         le16toh(encoded.kind));
  }
  const unsigned type = le16toh(encoded.type);
  if (type >= element_type_count) {
    fail(ErrorCode::format, "the description names element type {}; the last is {}", type,
         element_type_count - 1);
  }
  const std::uint64_t size = le64toh(encoded.size);
  const std::uint64_t largest =
      std::numeric_limits<std::int64_t>::max() / element_size(static_cast<ElementType>(type));
  if (size > largest) {
    fail(ErrorCode::format, "the description has {} elements; the most is {}", size, largest);
  }
  return {*kind, encoded.device, static_cast<ElementType>(type), static_cast<std::int64_t>(size)};
}

}  // namespace thc
