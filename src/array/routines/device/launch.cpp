#include "array/routines/device/launch.hpp"

#include <array>
#include <span>

namespace thc::array::routines::on_device {

void launch_kernel(const kernel::Kernel& kernel, const Work& work, Stream& stream) {
  constexpr std::size_t most_fields = 8;
  std::array<kernel::FieldArgument, most_fields> fields{};
  std::array<std::int64_t, most_fields> sizes{};
  std::size_t count = 0;
  const auto add = [&](std::initializer_list<const Array*> arrays) {
    for (const Array* array : arrays) {
      if (array == nullptr) continue;
      const storage::Range span = array->span();
      sizes.at(count) = span.count;
      fields[count] = {&array->storage(), span.offset, &sizes[count], 1};
      ++count;
    }
  };
  add(work.inputs);
  // See GroupWriter::finish.
  const std::array<std::int64_t, 2> threads{0, work.groups * group_threads};
  fields[count] = {fields[count - 1].storage, 0, threads.data(), 2};
  const std::size_t inputs = ++count;
  add(work.outputs);
  kernel.launch({std::span(fields).first(inputs), std::span(fields).subspan(inputs, count - inputs),
                 std::as_bytes(std::span(work.arguments)), &stream});
}

}  // namespace thc::array::routines::on_device
