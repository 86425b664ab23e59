#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "backend/backend.hpp"
#include "backend/sharing.hpp"

namespace thc {

// What travels beside a shared storage's descriptor. Processes with different versions of libthc
// read each other's, so its bytes are a stored format: see docs/processes-and-machines.md.
struct ShareDescription {
  static constexpr std::size_t encoded_size = 128;

  // Fails as a format error unless every field is valid.
  static ShareDescription decode(std::span<const std::byte> bytes);
  void encode(std::span<std::byte, encoded_size> bytes) const noexcept;

  backend::Kind kind;
  backend::Sharing::Uuid device;
  ElementType type;
  std::int64_t size;
};

}  // namespace thc
