#include "array/routines/operands.hpp"

#include <span>

#include "storage/faults.hpp"

namespace thc::array::routines {

DirectUse::DirectUse(Arrays inputs, Arrays outputs, Stream& stream) {
  std::array<storage::Elements, most_arrays> elements{};
  std::size_t count = 0;
  const auto add = [&](Arrays arrays, Intent intent) {
    const std::size_t first = count;
    for (const Array* array : arrays) {
      if (array == nullptr) continue;
      const storage::Range span = array->span();
      const storage::Region region =
          storage::region_for_device(array->storage(), span, intent, &stream);
      uses_.at(count).emplace(*region.uses, stream, intent);
      elements[count++] = {&array->storage(), span.offset, span.count};
    }
    return std::span(elements).subspan(first, count - first);
  };
  const auto read = add(inputs, Intent::read);
  storage::faults::inherit(add(outputs, Intent::write), read);
}

}  // namespace thc::array::routines
