#include <algorithm>

#include "api/native/array_handles.hpp"
#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"
#include "api/native/tensor.hpp"
#include "array/apply.hpp"
#include "array/routines/routines.hpp"
#include "storage/create.hpp"

namespace thc::native {
namespace {

using array::Array;
using array::Layout;

static_assert(static_cast<int>(array::Group::write) == THC_OPERATION_WRITE);
static_assert(static_cast<int>(array::Takes::count) == THC_INTEGERS_COUNT);
static_assert(array::flag::no_endpoint == THC_CALL_NO_ENDPOINT);

array::Options options_in(const thc_call& call) {
  require_flags(call.flags, "call->flags", 2 * THC_CALL_NO_ENDPOINT - 1);
  require_between(call.integer_count, "call->integer_count", 0, INT32_MAX);
  require_pointer(call.integers != nullptr || call.integer_count == 0, "call->integers");
  const bool has_type = (call.flags & THC_CALL_TYPE) != 0;
  if (has_type) require_between(call.type, "call->type", 0, element_type_count - 1);
  return {{call.integers, static_cast<std::size_t>(call.integer_count)},
          call.flags,
          has_type ? static_cast<ElementType>(call.type) : ElementType{}};
}

void apply_or_record(const array::Operation& operation, const thc_call& call,
                     SharedArray** results) {
  require_pointer(results != nullptr || operation.results == 0, "results");
  const array::Options options = options_in(call);
  const OperandList operands(call.operands, call.operand_count, "call->operands");
  auto* device = reinterpret_cast<Device*>(call.device);
  auto* stream = reinterpret_cast<Stream*>(call.stream);
  require_live(stream, "call->stream");
  const auto* source = reinterpret_cast<SharedGenerator*>(call.generator);
  const auto generator = source != nullptr ? source->generator : nullptr;
  const auto* named = reinterpret_cast<SharedRecording*>(call.recording);

  NewHandles handles(static_cast<std::size_t>(operation.results));
  if (const auto recording = operands.recording(named != nullptr ? named->recording : nullptr)) {
    if (device == nullptr && stream != nullptr) device = &stream->device();
    const array::ValueId first =
        recording->add(operation, operands.recorded(), options, device, generator);
    return handles.hand_over({recording, first}, results);
  }
  handles.hand_over(
      array::run(operation, {operands.real(), options, stream, device, generator.get()}), results);
}

array::Integers shape_in(const std::int64_t* shape, std::int32_t rank) {
  require_between(rank, "the rank", 0, THC_MAX_RANK);
  require_pointer(shape != nullptr || rank == 0, "shape");
  return {shape, static_cast<std::size_t>(rank)};
}

}  // namespace

int32_t operation_count() noexcept {
  std::size_t count = 0;
  ignoring_errors([&] { count = array::operations().size(); });
  return static_cast<int32_t>(count);
}

void operation_get_info(int32_t index, thc_operation_info& info) {
  require_between(index, "index", 0, std::ssize(array::operations()) - 1);
  const array::Operation& row = array::operations()[static_cast<std::size_t>(index)];
  info.group = static_cast<thc_operation_group>(row.group);
  info.name = row.name.data();
  info.least_operands = row.least_operands;
  info.most_operands = row.most_operands;
  info.integers = static_cast<thc_operation_integers>(row.takes);
  info.flags = row.flags;
  info.results = row.results;
}

void array_apply(const char* operation, const thc_call& call, thc_array** results) {
  const array::Operation& row = array::find_operation(operation);
  array::naming(row, [&] { apply_or_record(row, call, reinterpret_cast<SharedArray**>(results)); });
}

void array_from_host(Device& device, ElementType type, const int64_t* shape, int32_t rank,
                     const void* host, Stream* stream, SharedArray*& array) {
  Stream& on = array::stream_of({{}, {}, stream, &device});
  Array made = Array::allocate(type, array::Options{shape_in(shape, rank)}.shape(), on);
  storage::write(made.storage(), made.span(), host, type, Conversion::saturate, &on);
  array = new SharedArray{std::move(made)};
}

void array_from_tensor(const thc_tensor& tensor, const int64_t* strides, SharedArray*& array) {
  Layout layout = Layout::contiguous(array::Options{shape_in(tensor.shape, tensor.rank)}.shape(),
                                     tensor.offset);
  if (strides != nullptr) std::copy_n(strides, tensor.rank, layout.place.steps.begin());
  array = new SharedArray{Array::over(storage::checked(tensor.storage), std::move(layout))};
}

void array_from_dlpack(void* managed, dlpack::Form form, Stream* stream, SharedArray*& array) {
  dlpack::import_strided(managed, form, stream, [&](Storage& storage, dlpack::Strided strided) {
    Layout layout{{strided.shape.begin(), strided.shape.end()},
                  {strided.first, std::move(strided.strides)}};
    array = new SharedArray{Array::over(storage, std::move(layout))};
  });
}

void array_retain(SharedArray* array) noexcept {
  if (array != nullptr) array->references.fetch_add(1, std::memory_order_relaxed);
}

void array_release(SharedArray* array) noexcept {
  if (array != nullptr && array->references.fetch_sub(1, std::memory_order_acq_rel) == 1)
    delete array;
}

void array_get_info(SharedArray& array, thc_array_info& info) {
  if (const auto* placeholder = std::get_if<Placeholder>(&array.is)) {
    const array::Expr value = placeholder->recording->read(placeholder->id);
    info.type = static_cast<thc_element_type>(value.type());
    info.rank = static_cast<std::int32_t>(value.rank());
    info.flags = THC_ARRAY_PLACEHOLDER;
    info.device = reinterpret_cast<thc_device*>(&placeholder->recording->device());
    return;
  }
  const Array& real = array.array();
  info.type = static_cast<thc_element_type>(real.type());
  info.rank = static_cast<std::int32_t>(real.shape().size());
  info.flags = (real.is_read_only() ? THC_ARRAY_READ_ONLY : 0) |
               (real.layout().is_contiguous() ? THC_ARRAY_CONTIGUOUS : 0);
  info.device = reinterpret_cast<thc_device*>(&real.device());
}

void array_get_shape(SharedArray& array, int64_t* shape, int64_t* strides) {
  const auto store = [&](const Layout& layout) {
    if (shape != nullptr) std::copy(layout.shape.begin(), layout.shape.end(), shape);
    if (strides != nullptr) std::copy_n(layout.place.steps.begin(), layout.rank(), strides);
  };
  const auto* placeholder = std::get_if<Placeholder>(&array.is);
  if (placeholder == nullptr) return store(array.array().layout());
  store(Layout::contiguous(placeholder->recording->read(placeholder->id).shape()));
  placeholder->recording->fix_shapes();
}

void array_read(SharedArray& array, void* host, int64_t bytes, Stream* stream) {
  const Array& real = array.array();
  if (const auto size = static_cast<std::int64_t>(element_size(real.type()));
      bytes % size != 0 || bytes / size != real.size()) {
    fail(ErrorCode::invalid_argument, "bytes is {}, but the array has {} elements of {} bytes",
         bytes, real.size(), size);
  }
  Stream& on = array::stream_of({{}, {}, stream, &real.device()});
  const auto read = [&](const Array& packed) {
    storage::read(packed.storage(), packed.span(), host, real.type(), Conversion::saturate, &on);
  };
  real.layout().is_contiguous() ? read(real) : read(array::copy(real, on));
}

void array_to_tensor(SharedArray& array, thc_tensor& tensor) {
  const Array& real = array.array();
  if (!real.layout().is_contiguous()) {
    fail(ErrorCode::invalid_argument,
         "the shape {} with the strides {} is not contiguous, as a tensor is: copy it first",
         array::describe(real.shape()), array::describe(real.layout().place.steps));
  }
  Storage& view = storage::new_view(real.storage(), real.span().offset, real.size());
  view.source.read_only = real.is_read_only();
  describe_tensor(view, real.shape(), tensor);
}

void array_to_dlpack(SharedArray& array, dlpack::Form form, void* consumer, void*& managed) {
  const Array& real = array.array();
  const array::Affine& place = real.layout().place;
  const std::int64_t first = real.size() == 0 ? 0 : place.offset - real.span().offset;
  managed = dlpack::export_strided(real.storage(), real.span(), {real.shape(), place.steps, first},
                                   real.is_read_only(), form, consumer);
}

void device_get_blas(Device& device, const char*& name) {
  name = array::routines::blas_name(device);
}

void generator_new(uint64_t seed, uint64_t draws, SharedGenerator*& generator) {
  generator = new SharedGenerator{std::make_shared<array::Generator>(seed, draws)};
}

void generator_get_state(SharedGenerator& generator, uint64_t& seed, uint64_t& draws) {
  seed = generator.generator->seed;
  draws = generator.generator->draws;
}

void generator_release(SharedGenerator* generator) noexcept { delete generator; }

}  // namespace thc::native
