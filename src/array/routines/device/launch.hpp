#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>

#include "array/array.hpp"
#include "array/routines/device/group_writer.hpp"
#include "base/lazy.hpp"
#include "kernel/run/kernel.hpp"

namespace thc::array::routines::on_device {

// The number of pieces of `size` that cover `count`.
constexpr std::int64_t pieces_of(std::int64_t count, std::int64_t size) {
  return (count + size - 1) / size;
}

// About how many threads it takes to keep the stream's device busy.
inline std::int64_t threads_to_fill(const Stream& stream) {
  return std::int64_t{1024} * stream.device().info().compute_units;
}

// Each array becomes a Buffer of its span, and null entries are skipped.
struct Work {
  std::int64_t groups;
  std::initializer_list<const Array*> inputs;
  std::initializer_list<const Array*> outputs;
  std::initializer_list<std::int64_t> arguments;
};

void launch_kernel(const kernel::Kernel& kernel, const Work& work, Stream& stream);

// A design is a struct of all that decides a kernel's text, with a `name`, an operator == and a
// method write(GroupWriter&). The kernel of each design is built once, and kept.
template <class Design>
void launch(const Design& design, const Work& work, Stream& stream) {
  struct Link {
    Link(const Design& wanted, bool unrolled, kernel::Program program)
        : design(wanted), unrolls(unrolled), kernel(std::move(program)) {}
    Design design;
    bool unrolls;
    kernel::Kernel kernel;
    Lazy<Link> next;
  };
  static Lazy<Link> first;
  const bool unrolls = stream.device().info().is_gpu;
  for (Lazy<Link>* slot = &first;;) {
    Link& link = slot->get([&] {
      GroupWriter writer(Design::name, unrolls);
      design.write(writer);
      return std::make_unique<Link>(design, unrolls, writer.finish());
    });
    if (link.design == design && link.unrolls == unrolls) {
      return launch_kernel(link.kernel, work, stream);
    }
    slot = &link.next;
  }
}

}  // namespace thc::array::routines::on_device
