#pragma once

#include <cstddef>

#include "memory/pool/block.hpp"

namespace thc::transfer {

// A temporary, aligned for any element: on the device of `stream`, or on the host if that is null.
// The pool keeps a device's from being reused before the stream has finished with it.
class Scratch {
 public:
  Scratch(Stream* stream, std::size_t bytes);
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::byte* address() const noexcept { return address_; }

 private:
  Stream* stream_;
  Block* block_ = nullptr;
  std::byte* address_ = nullptr;
};

}  // namespace thc::transfer
