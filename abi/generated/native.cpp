/* Generated from abi/native/ by abi/generate.py. Do not edit. */
/* clang-format off */

#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"

using namespace thc;
using namespace thc::native;

int32_t thc_operation_count(void) {
  return operation_count();
}

thc_error* thc_operation_get_info(int32_t index, thc_operation_info* info) {
  return guarded(__func__, [&] {
    require_pointer(info != nullptr, "info");
    require_struct_size(info->struct_size, "info");
    thc_operation_info info_result{};
    operation_get_info(index, info_result);
    write_info(info_result, info);
  });
}

thc_error* thc_array_apply(const char* operation, const thc_call* call, thc_array** results) {
  return guarded(__func__, [&] {
    require_pointer(operation != nullptr, "operation");
    require_pointer(call != nullptr, "call");
    array_apply(operation, read_options(call, "call"), results);
  });
}

thc_error* thc_array_from_host(thc_device* device, thc_element_type type, const int64_t* shape,
    int32_t rank, const void* host, thc_stream* stream, thc_array** array) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_between(type, "type", 0, 12);
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_pointer(array != nullptr, "array");
    SharedArray* array_result{};
    array_from_host(*reinterpret_cast<Device*>(device), static_cast<ElementType>(type), shape, rank,
        host, reinterpret_cast<Stream*>(stream), array_result);
    *array = reinterpret_cast<thc_array*>(array_result);
  });
}

thc_error* thc_array_from_tensor(const thc_tensor* tensor, const int64_t* strides,
    thc_array** array) {
  return guarded(__func__, [&] {
    require_pointer(tensor != nullptr, "tensor");
    require_pointer(array != nullptr, "array");
    SharedArray* array_result{};
    array_from_tensor(read_options(tensor, "tensor"), strides, array_result);
    *array = reinterpret_cast<thc_array*>(array_result);
  });
}

thc_error* thc_array_from_dlpack(void* managed, thc_dlpack_form form, thc_stream* stream,
    thc_array** array) {
  return guarded(__func__, [&] {
    require_pointer(managed != nullptr, "managed");
    require_between(form, "form", 0, 1);
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_pointer(array != nullptr, "array");
    SharedArray* array_result{};
    array_from_dlpack(managed, static_cast<dlpack::Form>(form), reinterpret_cast<Stream*>(stream),
        array_result);
    *array = reinterpret_cast<thc_array*>(array_result);
  });
}

void thc_array_retain(thc_array* array) {
  return array_retain(reinterpret_cast<SharedArray*>(array));
}

void thc_array_release(thc_array* array) {
  return array_release(reinterpret_cast<SharedArray*>(array));
}

thc_error* thc_array_get_info(thc_array* array, thc_array_info* info) {
  return guarded(__func__, [&] {
    require_pointer(array != nullptr, "array");
    require_live(reinterpret_cast<SharedArray*>(array), "array");
    require_pointer(info != nullptr, "info");
    require_struct_size(info->struct_size, "info");
    thc_array_info info_result{};
    array_get_info(*reinterpret_cast<SharedArray*>(array), info_result);
    write_info(info_result, info);
  });
}

thc_error* thc_array_get_shape(thc_array* array, int64_t* shape, int64_t* strides) {
  return guarded(__func__, [&] {
    require_pointer(array != nullptr, "array");
    require_live(reinterpret_cast<SharedArray*>(array), "array");
    array_get_shape(*reinterpret_cast<SharedArray*>(array), shape, strides);
  });
}

thc_error* thc_array_read(thc_array* array, void* host, int64_t bytes, thc_stream* stream) {
  return guarded(__func__, [&] {
    require_pointer(array != nullptr, "array");
    require_live(reinterpret_cast<SharedArray*>(array), "array");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    array_read(*reinterpret_cast<SharedArray*>(array), host, bytes,
        reinterpret_cast<Stream*>(stream));
  });
}

thc_error* thc_array_to_tensor(thc_array* array, thc_tensor* tensor) {
  return guarded(__func__, [&] {
    require_pointer(array != nullptr, "array");
    require_live(reinterpret_cast<SharedArray*>(array), "array");
    require_pointer(tensor != nullptr, "tensor");
    require_struct_size(tensor->struct_size, "tensor");
    thc_tensor tensor_result{};
    array_to_tensor(*reinterpret_cast<SharedArray*>(array), tensor_result);
    write_info(tensor_result, tensor);
  });
}

thc_error* thc_array_to_dlpack(thc_array* array, thc_dlpack_form form, void* consumer,
    void** managed) {
  return guarded(__func__, [&] {
    require_pointer(array != nullptr, "array");
    require_live(reinterpret_cast<SharedArray*>(array), "array");
    require_between(form, "form", 0, 1);
    require_pointer(managed != nullptr, "managed");
    void* managed_result{};
    array_to_dlpack(*reinterpret_cast<SharedArray*>(array), static_cast<dlpack::Form>(form),
        consumer, managed_result);
    *managed = managed_result;
  });
}

thc_error* thc_device_get_blas(thc_device* device, const char** name) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_pointer(name != nullptr, "name");
    const char* name_result{};
    device_get_blas(*reinterpret_cast<Device*>(device), name_result);
    *name = name_result;
  });
}

thc_error* thc_generator_new(uint64_t seed, uint64_t draws, thc_generator** generator) {
  return guarded(__func__, [&] {
    require_pointer(generator != nullptr, "generator");
    SharedGenerator* generator_result{};
    generator_new(seed, draws, generator_result);
    *generator = reinterpret_cast<thc_generator*>(generator_result);
  });
}

thc_error* thc_generator_get_state(thc_generator* generator, uint64_t* seed, uint64_t* draws) {
  return guarded(__func__, [&] {
    require_pointer(generator != nullptr, "generator");
    require_live(reinterpret_cast<SharedGenerator*>(generator), "generator");
    require_pointer(seed != nullptr, "seed");
    require_pointer(draws != nullptr, "draws");
    uint64_t seed_result{};
    uint64_t draws_result{};
    generator_get_state(*reinterpret_cast<SharedGenerator*>(generator), seed_result, draws_result);
    *seed = seed_result;
    *draws = draws_result;
  });
}

void thc_generator_release(thc_generator* generator) {
  return generator_release(reinterpret_cast<SharedGenerator*>(generator));
}

int32_t thc_builtin_count(void) {
  return builtin_count();
}

thc_error* thc_builtin_get_info(int32_t index, thc_builtin_info* info) {
  return guarded(__func__, [&] {
    require_pointer(info != nullptr, "info");
    require_struct_size(info->struct_size, "info");
    thc_builtin_info info_result{};
    builtin_get_info(index, info_result);
    write_info(info_result, info);
  });
}

thc_error* thc_builder_new(const char* name, thc_builder** builder) {
  return guarded(__func__, [&] {
    require_pointer(builder != nullptr, "builder");
    Recorder* builder_result{};
    builder_new(name, builder_result);
    *builder = reinterpret_cast<thc_builder*>(builder_result);
  });
}

void thc_builder_release(thc_builder* builder) {
  return builder_release(reinterpret_cast<Recorder*>(builder));
}

void thc_builder_set_source_position(thc_builder* builder, const char* file, int32_t line) {
  return builder_set_source_position(reinterpret_cast<Recorder*>(builder), file, line);
}

thc_error* thc_builder_check(thc_builder* builder) {
  return guarded(__func__, [&] {
    require_pointer(builder != nullptr, "builder");
    require_live(reinterpret_cast<Recorder*>(builder), "builder");
    builder_check(*reinterpret_cast<Recorder*>(builder));
  });
}

thc_error* thc_builder_finish(thc_builder* builder, thc_kernel** kernel) {
  return guarded(__func__, [&] {
    require_pointer(builder != nullptr, "builder");
    require_live(reinterpret_cast<Recorder*>(builder), "builder");
    require_pointer(kernel != nullptr, "kernel");
    SharedKernel* kernel_result{};
    builder_finish(*reinterpret_cast<Recorder*>(builder), kernel_result);
    *kernel = reinterpret_cast<thc_kernel*>(kernel_result);
  });
}

thc_error* thc_builder_get_node_info(thc_builder* builder, thc_node node, thc_node_info* info) {
  return guarded(__func__, [&] {
    require_pointer(builder != nullptr, "builder");
    require_live(reinterpret_cast<Recorder*>(builder), "builder");
    require_pointer(info != nullptr, "info");
    require_struct_size(info->struct_size, "info");
    thc_node_info info_result{};
    builder_get_node_info(*reinterpret_cast<Recorder*>(builder), node, info_result);
    write_info(info_result, info);
  });
}

thc_error* thc_builder_get_text(thc_builder* builder, thc_node value, thc_language language,
    char* text, int64_t text_bytes, int64_t* length) {
  return guarded(__func__, [&] {
    require_pointer(builder != nullptr, "builder");
    require_live(reinterpret_cast<Recorder*>(builder), "builder");
    require_between(language, "language", 0, 1);
    require_pointer(length != nullptr, "length");
    int64_t length_result{};
    builder_get_text(*reinterpret_cast<Recorder*>(builder), value,
        static_cast<kernel::Dialect>(language), text, text_bytes, length_result);
    *length = length_result;
  });
}

thc_node thc_builder_input(thc_builder* builder, const thc_field* field) {
  return builder_input(reinterpret_cast<Recorder*>(builder), field);
}

thc_node thc_builder_output(thc_builder* builder, const thc_field* field) {
  return builder_output(reinterpret_cast<Recorder*>(builder), field);
}

thc_node thc_builder_parameter(thc_builder* builder, thc_element_type kind, int32_t width) {
  return builder_parameter(reinterpret_cast<Recorder*>(builder), kind, width);
}

int32_t thc_builder_variant(thc_builder* builder, const char* name) {
  return builder_variant(reinterpret_cast<Recorder*>(builder), name);
}

int32_t thc_builder_global_threads(thc_builder* builder, const thc_node* grid, int32_t count,
    int32_t elements) {
  return builder_global_threads(reinterpret_cast<Recorder*>(builder), grid, count, elements);
}

int32_t thc_builder_local_threads(thc_builder* builder, int32_t rows, int32_t columns) {
  return builder_local_threads(reinterpret_cast<Recorder*>(builder), rows, columns);
}

thc_node thc_builder_integer(thc_builder* builder, thc_element_type kind, int64_t value) {
  return builder_integer(reinterpret_cast<Recorder*>(builder), kind, value);
}

thc_node thc_builder_real(thc_builder* builder, thc_element_type kind, double value) {
  return builder_real(reinterpret_cast<Recorder*>(builder), kind, value);
}

thc_node thc_builder_untyped_integer(thc_builder* builder, int64_t value) {
  return builder_untyped_integer(reinterpret_cast<Recorder*>(builder), value);
}

thc_node thc_builder_untyped_real(thc_builder* builder, double value) {
  return builder_untyped_real(reinterpret_cast<Recorder*>(builder), value);
}

thc_node thc_builder_value(thc_builder* builder, thc_node place) {
  return builder_value(reinterpret_cast<Recorder*>(builder), place);
}

thc_node thc_builder_index(thc_builder* builder, thc_index index, thc_axis axis,
    thc_element_type kind) {
  return builder_index(reinterpret_cast<Recorder*>(builder), index, axis, kind);
}

thc_node thc_builder_field_extent(thc_builder* builder, thc_node field, thc_axis axis,
    thc_element_type kind) {
  return builder_field_extent(reinterpret_cast<Recorder*>(builder), field, axis, kind);
}

thc_node thc_builder_apply(thc_builder* builder, const char* name, const thc_node* operands,
    int32_t count) {
  return builder_apply(reinterpret_cast<Recorder*>(builder), name, operands, count);
}

thc_node thc_builder_convert(thc_builder* builder, thc_element_type kind, int32_t width,
    thc_node value) {
  return builder_convert(reinterpret_cast<Recorder*>(builder), kind, width, value);
}

thc_node thc_builder_reinterpret(thc_builder* builder, thc_element_type kind, int32_t width,
    thc_node value) {
  return builder_reinterpret(reinterpret_cast<Recorder*>(builder), kind, width, value);
}

thc_node thc_builder_vector(thc_builder* builder, thc_element_type kind, int32_t width,
    const thc_node* parts, int32_t count) {
  return builder_vector(reinterpret_cast<Recorder*>(builder), kind, width, parts, count);
}

thc_node thc_builder_swizzle(thc_builder* builder, thc_node value, const char* lanes) {
  return builder_swizzle(reinterpret_cast<Recorder*>(builder), value, lanes);
}

thc_node thc_builder_variable(thc_builder* builder, thc_element_type kind, int32_t width,
    const thc_node* extents, int32_t count, thc_variable_flags flags) {
  return builder_variable(reinterpret_cast<Recorder*>(builder), kind, width, extents, count, flags);
}

thc_node thc_builder_field_variable(thc_builder* builder, thc_node field, thc_field_part part,
    const thc_node* extents, int32_t count, thc_variable_flags flags) {
  return builder_field_variable(reinterpret_cast<Recorder*>(builder), field, part, extents, count,
      flags);
}

thc_node thc_builder_constant_array(thc_builder* builder, thc_element_type kind, int32_t width,
    const thc_node* extents, int32_t count, const void* values, int64_t bytes) {
  return builder_constant_array(reinterpret_cast<Recorder*>(builder), kind, width, extents, count,
      values, bytes);
}

thc_node thc_builder_array_element(thc_builder* builder, thc_node array, const thc_node* indices,
    int32_t count) {
  return builder_array_element(reinterpret_cast<Recorder*>(builder), array, indices, count);
}

thc_node thc_builder_pointer(thc_builder* builder, thc_node place) {
  return builder_pointer(reinterpret_cast<Recorder*>(builder), place);
}

int32_t thc_builder_assign(thc_builder* builder, thc_node place, const char* op, thc_node value) {
  return builder_assign(reinterpret_cast<Recorder*>(builder), place, op, value);
}

thc_node thc_builder_read(thc_builder* builder, thc_node field, const thc_node* indices,
    int32_t count, thc_node element) {
  return builder_read(reinterpret_cast<Recorder*>(builder), field, indices, count, element);
}

int32_t thc_builder_write(thc_builder* builder, thc_node output, const thc_node* indices,
    int32_t count, thc_node element, thc_node value) {
  return builder_write(reinterpret_cast<Recorder*>(builder), output, indices, count, element,
      value);
}

thc_node thc_builder_output_element(thc_builder* builder, thc_node output, const thc_node* indices,
    int32_t count, thc_node element) {
  return builder_output_element(reinterpret_cast<Recorder*>(builder), output, indices, count,
      element);
}

int32_t thc_builder_begin(thc_builder* builder, thc_block block) {
  return builder_begin(reinterpret_cast<Recorder*>(builder), block);
}

int32_t thc_builder_begin_element_loop(thc_builder* builder, int32_t elements) {
  return builder_begin_element_loop(reinterpret_cast<Recorder*>(builder), elements);
}

int32_t thc_builder_test(thc_builder* builder, thc_node condition) {
  return builder_test(reinterpret_cast<Recorder*>(builder), condition);
}

int32_t thc_builder_end(thc_builder* builder) {
  return builder_end(reinterpret_cast<Recorder*>(builder));
}

int32_t thc_builder_command(thc_builder* builder, thc_command command) {
  return builder_command(reinterpret_cast<Recorder*>(builder), command);
}

thc_error* thc_backend_get_default(thc_backend* backend) {
  return guarded(__func__, [&] {
    require_pointer(backend != nullptr, "backend");
    thc_backend backend_result{};
    backend_get_default(backend_result);
    *backend = backend_result;
  });
}

thc_error* thc_backend_get_name(thc_backend backend, const char** name) {
  return guarded(__func__, [&] {
    require_between(backend, "backend", 0, 3);
    require_pointer(name != nullptr, "name");
    const char* name_result{};
    backend_get_name(backend, name_result);
    *name = name_result;
  });
}

thc_error* thc_backend_count_devices(thc_backend backend, int32_t* count) {
  return guarded(__func__, [&] {
    require_between(backend, "backend", 0, 3);
    require_pointer(count != nullptr, "count");
    int32_t count_result{};
    backend_count_devices(backend, count_result);
    *count = count_result;
  });
}

thc_error* thc_device_get(thc_backend backend, int32_t index, thc_device** device) {
  return guarded(__func__, [&] {
    require_between(backend, "backend", 0, 3);
    require_pointer(device != nullptr, "device");
    Device* device_result{};
    device_get(backend, index, device_result);
    *device = reinterpret_cast<thc_device*>(device_result);
  });
}

thc_error* thc_device_find(const char* name, thc_device** device) {
  return guarded(__func__, [&] {
    require_pointer(name != nullptr, "name");
    require_pointer(device != nullptr, "device");
    Device* device_result{};
    device_find(name, device_result);
    *device = reinterpret_cast<thc_device*>(device_result);
  });
}

thc_error* thc_device_get_info(thc_device* device, thc_device_info* info) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_pointer(info != nullptr, "info");
    require_struct_size(info->struct_size, "info");
    thc_device_info info_result{};
    device_get_info(*reinterpret_cast<Device*>(device), info_result);
    write_info(info_result, info);
  });
}

thc_error* thc_device_get_handles(thc_device* device, void** context, void** handle) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    void* context_result{};
    void* handle_result{};
    device_get_handles(*reinterpret_cast<Device*>(device), context_result, handle_result);
    if (context != nullptr) *context = context_result;
    if (handle != nullptr) *handle = handle_result;
  });
}

thc_error* thc_device_synchronize(thc_device* device) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    device_synchronize(*reinterpret_cast<Device*>(device));
  });
}

thc_error* thc_dlpack_export(const thc_tensor* tensor, thc_dlpack_form form, void* consumer,
    void** managed) {
  return guarded(__func__, [&] {
    require_pointer(tensor != nullptr, "tensor");
    require_between(form, "form", 0, 1);
    require_pointer(managed != nullptr, "managed");
    void* managed_result{};
    dlpack_export(read_options(tensor, "tensor"), static_cast<dlpack::Form>(form), consumer,
        managed_result);
    *managed = managed_result;
  });
}

thc_error* thc_dlpack_import(void* managed, thc_dlpack_form form, thc_stream* stream,
    thc_tensor* tensor) {
  return guarded(__func__, [&] {
    require_pointer(managed != nullptr, "managed");
    require_between(form, "form", 0, 1);
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_pointer(tensor != nullptr, "tensor");
    require_struct_size(tensor->struct_size, "tensor");
    thc_tensor tensor_result{};
    dlpack_import(managed, static_cast<dlpack::Form>(form), reinterpret_cast<Stream*>(stream),
        tensor_result);
    write_info(tensor_result, tensor);
  });
}

void thc_dlpack_release(void* managed) {
  return dlpack_release(managed);
}

void thc_dlpack_release_legacy(void* managed) {
  return dlpack_release_legacy(managed);
}

thc_error* thc_element_get_bytes(thc_element_type type, int64_t* bytes) {
  return guarded(__func__, [&] {
    require_between(type, "type", 0, 12);
    require_pointer(bytes != nullptr, "bytes");
    int64_t bytes_result{};
    element_get_bytes(static_cast<ElementType>(type), bytes_result);
    *bytes = bytes_result;
  });
}

thc_error* thc_element_get_name(thc_element_type type, const char** name) {
  return guarded(__func__, [&] {
    require_between(type, "type", 0, 12);
    require_pointer(name != nullptr, "name");
    const char* name_result{};
    element_get_name(static_cast<ElementType>(type), name_result);
    *name = name_result;
  });
}

thc_error* thc_element_convert(thc_element_type to_type, void* to, thc_element_type from_type,
    const void* from, int64_t count, thc_conversion conversion) {
  return guarded(__func__, [&] {
    require_between(to_type, "to_type", 0, 12);
    require_between(from_type, "from_type", 0, 12);
    require_between(conversion, "conversion", 0, 2);
    element_convert(static_cast<ElementType>(to_type), to, static_cast<ElementType>(from_type),
        from, count, static_cast<Conversion>(conversion));
  });
}

uint16_t thc_half_from_float(float value) {
  return half_from_float(value);
}

float thc_half_to_float(uint16_t bits) {
  return half_to_float(bits);
}

uint16_t thc_bfloat16_from_float(float value) {
  return bfloat16_from_float(value);
}

float thc_bfloat16_to_float(uint16_t bits) {
  return bfloat16_to_float(bits);
}

thc_error* thc_error_new(thc_error_code code, const char* call, const char* problem) {
  return guarded(__func__, [&] {
    require_between(code, "code", 0, 13);
    require_pointer(call != nullptr, "call");
    require_pointer(problem != nullptr, "problem");
    error_new(code, call, problem);
  });
}

thc_error_code thc_error_get_code(const thc_error* error) {
  return error_get_code(reinterpret_cast<const Report*>(error));
}

const char* thc_error_get_message(const thc_error* error) {
  return error_get_message(reinterpret_cast<const Report*>(error));
}

void thc_error_release(thc_error* error) {
  return error_release(reinterpret_cast<Report*>(error));
}

thc_error* thc_file_open(const char* path, thc_file** file) {
  return guarded(__func__, [&] {
    require_pointer(path != nullptr, "path");
    require_pointer(file != nullptr, "file");
    TensorFile* file_result{};
    file_open(path, file_result);
    *file = reinterpret_cast<thc_file*>(file_result);
  });
}

void thc_file_release(thc_file* file) {
  return file_release(reinterpret_cast<TensorFile*>(file));
}

thc_error* thc_file_get_info(thc_file* file, thc_file_info* info) {
  return guarded(__func__, [&] {
    require_pointer(file != nullptr, "file");
    require_live(reinterpret_cast<TensorFile*>(file), "file");
    require_pointer(info != nullptr, "info");
    require_struct_size(info->struct_size, "info");
    thc_file_info info_result{};
    file_get_info(*reinterpret_cast<TensorFile*>(file), info_result);
    write_info(info_result, info);
  });
}

thc_error* thc_file_get_entry(thc_file* file, int64_t index, thc_file_entry* entry) {
  return guarded(__func__, [&] {
    require_pointer(file != nullptr, "file");
    require_live(reinterpret_cast<TensorFile*>(file), "file");
    require_pointer(entry != nullptr, "entry");
    require_struct_size(entry->struct_size, "entry");
    thc_file_entry entry_result{};
    file_get_entry(*reinterpret_cast<TensorFile*>(file), index, entry_result);
    write_info(entry_result, entry);
  });
}

thc_error* thc_file_get_metadata(thc_file* file, int64_t index, thc_metadata* metadata) {
  return guarded(__func__, [&] {
    require_pointer(file != nullptr, "file");
    require_live(reinterpret_cast<TensorFile*>(file), "file");
    require_pointer(metadata != nullptr, "metadata");
    thc_metadata metadata_result{};
    file_get_metadata(*reinterpret_cast<TensorFile*>(file), index, metadata_result);
    *metadata = metadata_result;
  });
}

thc_error* thc_file_find(thc_file* file, const char* name, int64_t* index) {
  return guarded(__func__, [&] {
    require_pointer(file != nullptr, "file");
    require_live(reinterpret_cast<TensorFile*>(file), "file");
    require_pointer(name != nullptr, "name");
    require_pointer(index != nullptr, "index");
    int64_t index_result{};
    file_find(*reinterpret_cast<TensorFile*>(file), name, index_result);
    *index = index_result;
  });
}

thc_error* thc_file_load(thc_file* file, int64_t index, thc_device* device,
    const thc_file_options* options, thc_tensor* tensor) {
  return guarded(__func__, [&] {
    require_pointer(file != nullptr, "file");
    require_live(reinterpret_cast<TensorFile*>(file), "file");
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_pointer(tensor != nullptr, "tensor");
    require_struct_size(tensor->struct_size, "tensor");
    thc_tensor tensor_result{};
    file_load(*reinterpret_cast<TensorFile*>(file), index, *reinterpret_cast<Device*>(device),
        read_options(options, "options"), tensor_result);
    write_info(tensor_result, tensor);
  });
}

thc_error* thc_file_load_all(thc_file* file, thc_device* device, const thc_file_options* options,
    thc_storage** storages, int64_t count) {
  return guarded(__func__, [&] {
    require_pointer(file != nullptr, "file");
    require_live(reinterpret_cast<TensorFile*>(file), "file");
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    file_load_all(*reinterpret_cast<TensorFile*>(file), *reinterpret_cast<Device*>(device),
        read_options(options, "options"), storages, count);
  });
}

thc_error* thc_file_save(const char* path, thc_file_format format, const thc_named_tensor* tensors,
    int64_t tensor_count, const thc_metadata* metadata, int64_t metadata_count,
    const thc_file_options* options) {
  return guarded(__func__, [&] {
    require_pointer(path != nullptr, "path");
    require_between(format, "format", 0, 5);
    file_save(path, format, tensors, tensor_count, metadata, metadata_count,
        read_options(options, "options"));
  });
}

thc_error* thc_recording_new(thc_recording_flags flags, thc_recording** recording) {
  return guarded(__func__, [&] {
    require_flags(flags, "flags", 1);
    require_pointer(recording != nullptr, "recording");
    SharedRecording* recording_result{};
    recording_new(flags, recording_result);
    *recording = reinterpret_cast<thc_recording*>(recording_result);
  });
}

void thc_recording_release(thc_recording* recording) {
  return recording_release(reinterpret_cast<SharedRecording*>(recording));
}

thc_error* thc_recording_add_argument(thc_recording* recording, const thc_operand* example,
    thc_array** placeholder) {
  return guarded(__func__, [&] {
    require_pointer(recording != nullptr, "recording");
    require_live(reinterpret_cast<SharedRecording*>(recording), "recording");
    require_pointer(example != nullptr, "example");
    require_pointer(placeholder != nullptr, "placeholder");
    SharedArray* placeholder_result{};
    recording_add_argument(*reinterpret_cast<SharedRecording*>(recording), example,
        placeholder_result);
    *placeholder = reinterpret_cast<thc_array*>(placeholder_result);
  });
}

void thc_recording_set_source_position(thc_recording* recording, const char* file, int32_t line) {
  return recording_set_source_position(reinterpret_cast<SharedRecording*>(recording), file, line);
}

thc_error* thc_recording_finish(thc_recording* recording, const thc_operand* results, int32_t count,
    thc_function** function) {
  return guarded(__func__, [&] {
    require_pointer(recording != nullptr, "recording");
    require_live(reinterpret_cast<SharedRecording*>(recording), "recording");
    require_pointer(results != nullptr, "results");
    require_pointer(function != nullptr, "function");
    SharedFunction* function_result{};
    recording_finish(*reinterpret_cast<SharedRecording*>(recording), results, count,
        function_result);
    *function = reinterpret_cast<thc_function*>(function_result);
  });
}

void thc_function_retain(thc_function* function) {
  return function_retain(reinterpret_cast<SharedFunction*>(function));
}

void thc_function_release(thc_function* function) {
  return function_release(reinterpret_cast<SharedFunction*>(function));
}

thc_error* thc_function_accepts(thc_function* function, const thc_function_arguments* arguments,
    int32_t* accepted) {
  return guarded(__func__, [&] {
    require_pointer(function != nullptr, "function");
    require_live(reinterpret_cast<SharedFunction*>(function), "function");
    require_pointer(arguments != nullptr, "arguments");
    require_pointer(accepted != nullptr, "accepted");
    int32_t accepted_result{};
    function_accepts(*reinterpret_cast<SharedFunction*>(function),
        read_options(arguments, "arguments"), accepted_result);
    *accepted = accepted_result;
  });
}

thc_error* thc_function_call(thc_function* function, const thc_function_arguments* arguments,
    thc_array** results) {
  return guarded(__func__, [&] {
    require_pointer(function != nullptr, "function");
    require_live(reinterpret_cast<SharedFunction*>(function), "function");
    require_pointer(arguments != nullptr, "arguments");
    require_pointer(results != nullptr, "results");
    function_call(*reinterpret_cast<SharedFunction*>(function),
        read_options(arguments, "arguments"), results);
  });
}

thc_error* thc_function_iterate(thc_function* function, const thc_function_arguments* arguments,
    thc_array** results) {
  return guarded(__func__, [&] {
    require_pointer(function != nullptr, "function");
    require_live(reinterpret_cast<SharedFunction*>(function), "function");
    require_pointer(arguments != nullptr, "arguments");
    require_pointer(results != nullptr, "results");
    function_iterate(*reinterpret_cast<SharedFunction*>(function),
        read_options(arguments, "arguments"), results);
  });
}

thc_error* thc_function_describe(thc_function* function, const thc_function_arguments* arguments,
    char* text, int64_t text_bytes, int64_t* length) {
  return guarded(__func__, [&] {
    require_pointer(function != nullptr, "function");
    require_live(reinterpret_cast<SharedFunction*>(function), "function");
    require_pointer(arguments != nullptr, "arguments");
    require_pointer(length != nullptr, "length");
    int64_t length_result{};
    function_describe(*reinterpret_cast<SharedFunction*>(function),
        read_options(arguments, "arguments"), text, text_bytes, length_result);
    *length = length_result;
  });
}

void* thc_pytorch_malloc(size_t bytes, int32_t device, void* stream) {
  return pytorch_malloc(bytes, device, stream);
}

void thc_pytorch_free(void* address, size_t bytes, int32_t device, void* stream) {
  return pytorch_free(address, bytes, device, stream);
}

void thc_pytorch_record_stream(void* address, void* stream) {
  return pytorch_record_stream(address, stream);
}

void thc_pytorch_empty_cache(void) {
  return pytorch_empty_cache();
}

void* thc_cupy_malloc(void* stream, size_t bytes, int32_t device) {
  return cupy_malloc(stream, bytes, device);
}

void thc_cupy_free(void* stream, void* address, int32_t device) {
  return cupy_free(stream, address, device);
}

thc_error* thc_device_adopt_opencl(void* context, void* handle, thc_device** device) {
  return guarded(__func__, [&] {
    require_pointer(context != nullptr, "context");
    require_pointer(handle != nullptr, "handle");
    require_pointer(device != nullptr, "device");
    Device* device_result{};
    device_adopt_opencl(context, handle, device_result);
    *device = reinterpret_cast<thc_device*>(device_result);
  });
}

thc_error* thc_stream_adopt(thc_device* device, void* handle, thc_stream** stream) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_pointer(stream != nullptr, "stream");
    Stream* stream_result{};
    stream_adopt(*reinterpret_cast<Device*>(device), handle, stream_result);
    *stream = reinterpret_cast<thc_stream*>(stream_result);
  });
}

thc_error* thc_storage_borrow_opencl(thc_device* device, thc_element_type type, void* buffer,
    int64_t offset_bytes, int64_t size, thc_storage** storage) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_between(type, "type", 0, 12);
    require_pointer(buffer != nullptr, "buffer");
    require_pointer(storage != nullptr, "storage");
    Storage* storage_result{};
    storage_borrow_opencl(*reinterpret_cast<Device*>(device), static_cast<ElementType>(type),
        buffer, offset_bytes, size, storage_result);
    *storage = reinterpret_cast<thc_storage*>(storage_result);
  });
}

thc_error* thc_set_interrupt_check(thc_interrupt_check check, void* context) {
  return guarded(__func__, [&] {
    set_interrupt_check(check, context);
  });
}

void thc_kernel_retain(thc_kernel* kernel) {
  return kernel_retain(reinterpret_cast<SharedKernel*>(kernel));
}

void thc_kernel_release(thc_kernel* kernel) {
  return kernel_release(reinterpret_cast<SharedKernel*>(kernel));
}

thc_error* thc_kernel_get_info(thc_kernel* kernel, thc_kernel_info* info) {
  return guarded(__func__, [&] {
    require_pointer(kernel != nullptr, "kernel");
    require_live(reinterpret_cast<SharedKernel*>(kernel), "kernel");
    require_pointer(info != nullptr, "info");
    require_struct_size(info->struct_size, "info");
    thc_kernel_info info_result{};
    kernel_get_info(*reinterpret_cast<SharedKernel*>(kernel), info_result);
    write_info(info_result, info);
  });
}

thc_error* thc_kernel_get_parameter_info(thc_kernel* kernel, int32_t parameter,
    thc_kernel_parameter_info* info) {
  return guarded(__func__, [&] {
    require_pointer(kernel != nullptr, "kernel");
    require_live(reinterpret_cast<SharedKernel*>(kernel), "kernel");
    require_pointer(info != nullptr, "info");
    require_struct_size(info->struct_size, "info");
    thc_kernel_parameter_info info_result{};
    kernel_get_parameter_info(*reinterpret_cast<SharedKernel*>(kernel), parameter, info_result);
    write_info(info_result, info);
  });
}

thc_error* thc_kernel_get_variant_name(thc_kernel* kernel, int32_t variant, const char** name) {
  return guarded(__func__, [&] {
    require_pointer(kernel != nullptr, "kernel");
    require_live(reinterpret_cast<SharedKernel*>(kernel), "kernel");
    require_pointer(name != nullptr, "name");
    const char* name_result{};
    kernel_get_variant_name(*reinterpret_cast<SharedKernel*>(kernel), variant, name_result);
    *name = name_result;
  });
}

thc_error* thc_kernel_get_source(thc_kernel* kernel, int32_t variant, thc_language language,
    char* text, int64_t text_bytes, int64_t* length) {
  return guarded(__func__, [&] {
    require_pointer(kernel != nullptr, "kernel");
    require_live(reinterpret_cast<SharedKernel*>(kernel), "kernel");
    require_between(language, "language", 0, 1);
    require_pointer(length != nullptr, "length");
    int64_t length_result{};
    kernel_get_source(*reinterpret_cast<SharedKernel*>(kernel), variant,
        static_cast<kernel::Dialect>(language), text, text_bytes, length_result);
    *length = length_result;
  });
}

thc_error* thc_kernel_format_literal(thc_element_type kind, double value, char* text,
    int64_t text_bytes, int64_t* length) {
  return guarded(__func__, [&] {
    require_between(kind, "kind", 0, 12);
    require_pointer(length != nullptr, "length");
    int64_t length_result{};
    kernel_format_literal(static_cast<ElementType>(kind), value, text, text_bytes, length_result);
    *length = length_result;
  });
}

thc_error* thc_kernel_launch(thc_kernel* kernel, const thc_kernel_arguments* arguments) {
  return guarded(__func__, [&] {
    require_pointer(kernel != nullptr, "kernel");
    require_live(reinterpret_cast<SharedKernel*>(kernel), "kernel");
    require_pointer(arguments != nullptr, "arguments");
    kernel_launch(*reinterpret_cast<SharedKernel*>(kernel), read_options(arguments, "arguments"));
  });
}

thc_error* thc_kernel_choose_variant(thc_kernel* kernel, const thc_kernel_arguments* arguments,
    int32_t* variant) {
  return guarded(__func__, [&] {
    require_pointer(kernel != nullptr, "kernel");
    require_live(reinterpret_cast<SharedKernel*>(kernel), "kernel");
    require_pointer(arguments != nullptr, "arguments");
    require_pointer(variant != nullptr, "variant");
    int32_t variant_result{};
    kernel_choose_variant(*reinterpret_cast<SharedKernel*>(kernel),
        read_options(arguments, "arguments"), variant_result);
    *variant = variant_result;
  });
}

thc_error* thc_kernel_get_host_engine(const char** description) {
  return guarded(__func__, [&] {
    require_pointer(description != nullptr, "description");
    const char* description_result{};
    kernel_get_host_engine(description_result);
    *description = description_result;
  });
}

thc_error* thc_kernel_prepare(thc_kernel* kernel, thc_device* device) {
  return guarded(__func__, [&] {
    require_pointer(kernel != nullptr, "kernel");
    require_live(reinterpret_cast<SharedKernel*>(kernel), "kernel");
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    kernel_prepare(*reinterpret_cast<SharedKernel*>(kernel), *reinterpret_cast<Device*>(device));
  });
}

thc_error* thc_storage_map(thc_device* device, thc_element_type type, const char* path,
    int64_t offset_bytes, int64_t size, thc_map_flags flags, thc_stream* stream,
    thc_storage** storage) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_between(type, "type", 0, 12);
    require_pointer(path != nullptr, "path");
    require_flags(flags, "flags", 3);
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_pointer(storage != nullptr, "storage");
    Storage* storage_result{};
    storage_map(*reinterpret_cast<Device*>(device), static_cast<ElementType>(type), path,
        offset_bytes, size, flags, reinterpret_cast<Stream*>(stream), storage_result);
    *storage = reinterpret_cast<thc_storage*>(storage_result);
  });
}

thc_error* thc_storage_flush(thc_storage* storage) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    storage_flush(*reinterpret_cast<Storage*>(storage));
  });
}

thc_error* thc_storage_close(thc_storage* storage) {
  return guarded(__func__, [&] {
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    storage_close(reinterpret_cast<Storage*>(storage));
  });
}

thc_error* thc_memory_get_info(thc_device* device, thc_memory_info* info) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_pointer(info != nullptr, "info");
    require_struct_size(info->struct_size, "info");
    thc_memory_info info_result{};
    memory_get_info(*reinterpret_cast<Device*>(device), info_result);
    write_info(info_result, info);
  });
}

thc_error* thc_memory_set_limit(thc_device* device, int64_t bytes) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    memory_set_limit(*reinterpret_cast<Device*>(device), bytes);
  });
}

thc_error* thc_memory_trim(thc_device* device) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    memory_trim(*reinterpret_cast<Device*>(device));
  });
}

thc_error* thc_memory_reset_peaks(thc_device* device) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    memory_reset_peaks(*reinterpret_cast<Device*>(device));
  });
}

thc_error* thc_progress_new(thc_progress** progress) {
  return guarded(__func__, [&] {
    require_pointer(progress != nullptr, "progress");
    Progress* progress_result{};
    progress_new(progress_result);
    *progress = reinterpret_cast<thc_progress*>(progress_result);
  });
}

thc_error* thc_progress_get(thc_progress* progress, int64_t* done_bytes, int64_t* total_bytes) {
  return guarded(__func__, [&] {
    require_pointer(progress != nullptr, "progress");
    require_live(reinterpret_cast<Progress*>(progress), "progress");
    require_pointer(done_bytes != nullptr, "done_bytes");
    require_pointer(total_bytes != nullptr, "total_bytes");
    int64_t done_bytes_result{};
    int64_t total_bytes_result{};
    progress_get(*reinterpret_cast<Progress*>(progress), done_bytes_result, total_bytes_result);
    *done_bytes = done_bytes_result;
    *total_bytes = total_bytes_result;
  });
}

void thc_progress_cancel(thc_progress* progress) {
  return progress_cancel(reinterpret_cast<Progress*>(progress));
}

void thc_progress_release(thc_progress* progress) {
  return progress_release(reinterpret_cast<Progress*>(progress));
}

thc_error* thc_raw_kernel_compile(thc_device* device, const char* source, const char* entry,
    const char* options, thc_raw_kernel** kernel) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_pointer(source != nullptr, "source");
    require_pointer(entry != nullptr, "entry");
    require_pointer(kernel != nullptr, "kernel");
    kernel::RawKernel* kernel_result{};
    raw_kernel_compile(*reinterpret_cast<Device*>(device), source, entry, options, kernel_result);
    *kernel = reinterpret_cast<thc_raw_kernel*>(kernel_result);
  });
}

thc_error* thc_raw_kernel_launch(thc_raw_kernel* kernel, const thc_raw_grid* grid,
    const thc_raw_argument* arguments, int32_t count, thc_stream* stream) {
  return guarded(__func__, [&] {
    require_pointer(kernel != nullptr, "kernel");
    require_live(reinterpret_cast<kernel::RawKernel*>(kernel), "kernel");
    require_pointer(grid != nullptr, "grid");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    raw_kernel_launch(*reinterpret_cast<kernel::RawKernel*>(kernel), read_options(grid, "grid"),
        arguments, count, reinterpret_cast<Stream*>(stream));
  });
}

void thc_raw_kernel_release(thc_raw_kernel* kernel) {
  return raw_kernel_release(reinterpret_cast<kernel::RawKernel*>(kernel));
}

thc_error* thc_storage_reduce(thc_storage* storage, int64_t offset, int64_t count,
    thc_reduction reduction, thc_element_type result_type, void* result, thc_stream* stream) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_between(reduction, "reduction", 0, 3);
    require_between(result_type, "result_type", 0, 12);
    require_pointer(result != nullptr, "result");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    storage_reduce(*reinterpret_cast<Storage*>(storage), offset, count,
        static_cast<kernel::Reduction>(reduction), static_cast<ElementType>(result_type), result,
        reinterpret_cast<Stream*>(stream));
  });
}

thc_error* thc_storage_dot(thc_storage* first, int64_t first_offset, thc_storage* second,
    int64_t second_offset, int64_t count, thc_element_type result_type, void* result,
    thc_stream* stream) {
  return guarded(__func__, [&] {
    require_pointer(first != nullptr, "first");
    require_live(reinterpret_cast<Storage*>(first), "first");
    require_pointer(second != nullptr, "second");
    require_live(reinterpret_cast<Storage*>(second), "second");
    require_between(result_type, "result_type", 0, 12);
    require_pointer(result != nullptr, "result");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    storage_dot(*reinterpret_cast<Storage*>(first), first_offset,
        *reinterpret_cast<Storage*>(second), second_offset, count,
        static_cast<ElementType>(result_type), result, reinterpret_cast<Stream*>(stream));
  });
}

thc_error* thc_storage_sum_exact(thc_storage* storage, int64_t offset, int64_t count,
    thc_stream* stream, thc_exact_integer* result) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_pointer(result != nullptr, "result");
    thc_exact_integer result_result{};
    storage_sum_exact(*reinterpret_cast<Storage*>(storage), offset, count,
        reinterpret_cast<Stream*>(stream), result_result);
    *result = result_result;
  });
}

thc_error* thc_storage_dot_exact(thc_storage* first, int64_t first_offset, thc_storage* second,
    int64_t second_offset, int64_t count, thc_stream* stream, thc_exact_integer* result) {
  return guarded(__func__, [&] {
    require_pointer(first != nullptr, "first");
    require_live(reinterpret_cast<Storage*>(first), "first");
    require_pointer(second != nullptr, "second");
    require_live(reinterpret_cast<Storage*>(second), "second");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_pointer(result != nullptr, "result");
    thc_exact_integer result_result{};
    storage_dot_exact(*reinterpret_cast<Storage*>(first), first_offset,
        *reinterpret_cast<Storage*>(second), second_offset, count,
        reinterpret_cast<Stream*>(stream), result_result);
    *result = result_result;
  });
}

thc_error* thc_storage_new_shareable(thc_device* device, thc_element_type type, int64_t size,
    thc_storage** storage) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_between(type, "type", 0, 12);
    require_pointer(storage != nullptr, "storage");
    Storage* storage_result{};
    storage_new_shareable(*reinterpret_cast<Device*>(device), static_cast<ElementType>(type), size,
        storage_result);
    *storage = reinterpret_cast<thc_storage*>(storage_result);
  });
}

thc_error* thc_storage_export_fd(thc_storage* storage, void* description, int64_t description_bytes,
    int32_t* descriptor) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_pointer(description != nullptr, "description");
    require_pointer(descriptor != nullptr, "descriptor");
    int32_t descriptor_result{};
    storage_export_fd(*reinterpret_cast<Storage*>(storage), description, description_bytes,
        descriptor_result);
    *descriptor = descriptor_result;
  });
}

thc_error* thc_storage_import_fd(int32_t descriptor, const void* description,
    int64_t description_bytes, thc_storage** storage) {
  return guarded(__func__, [&] {
    require_pointer(description != nullptr, "description");
    require_pointer(storage != nullptr, "storage");
    Storage* storage_result{};
    storage_import_fd(descriptor, description, description_bytes, storage_result);
    *storage = reinterpret_cast<thc_storage*>(storage_result);
  });
}

thc_error* thc_storage_new(thc_device* device, thc_element_type type, int64_t size,
    thc_stream* stream, thc_storage** storage) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_between(type, "type", 0, 12);
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_pointer(storage != nullptr, "storage");
    Storage* storage_result{};
    storage_new(*reinterpret_cast<Device*>(device), static_cast<ElementType>(type), size,
        reinterpret_cast<Stream*>(stream), storage_result);
    *storage = reinterpret_cast<thc_storage*>(storage_result);
  });
}

thc_error* thc_storage_new_pinned(thc_device* device, thc_element_type type, int64_t size,
    thc_storage** storage) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_between(type, "type", 0, 12);
    require_pointer(storage != nullptr, "storage");
    Storage* storage_result{};
    storage_new_pinned(*reinterpret_cast<Device*>(device), static_cast<ElementType>(type), size,
        storage_result);
    *storage = reinterpret_cast<thc_storage*>(storage_result);
  });
}

thc_error* thc_storage_view(thc_storage* base, int64_t offset, int64_t size, thc_storage** view) {
  return guarded(__func__, [&] {
    require_pointer(base != nullptr, "base");
    require_live(reinterpret_cast<Storage*>(base), "base");
    require_pointer(view != nullptr, "view");
    Storage* view_result{};
    storage_view(*reinterpret_cast<Storage*>(base), offset, size, view_result);
    *view = reinterpret_cast<thc_storage*>(view_result);
  });
}

thc_error* thc_storage_borrow(thc_device* device, thc_element_type type, void* data, int64_t size,
    thc_release_notice notice, void* context, thc_storage** storage) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_between(type, "type", 0, 12);
    require_pointer(storage != nullptr, "storage");
    Storage* storage_result{};
    storage_borrow(*reinterpret_cast<Device*>(device), static_cast<ElementType>(type), data, size,
        notice, context, storage_result);
    *storage = reinterpret_cast<thc_storage*>(storage_result);
  });
}

void thc_storage_retain(thc_storage* storage) {
  return storage_retain(reinterpret_cast<Storage*>(storage));
}

void thc_storage_release(thc_storage* storage) {
  return storage_release(reinterpret_cast<Storage*>(storage));
}

thc_error* thc_storage_get_info(thc_storage* storage, thc_storage_info* info) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_pointer(info != nullptr, "info");
    require_struct_size(info->struct_size, "info");
    thc_storage_info info_result{};
    storage_get_info(*reinterpret_cast<Storage*>(storage), info_result);
    write_info(info_result, info);
  });
}

thc_error* thc_storage_get_handle(thc_storage* storage, thc_stream* stream, void** handle,
    int64_t* offset_bytes) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_pointer(handle != nullptr, "handle");
    require_pointer(offset_bytes != nullptr, "offset_bytes");
    void* handle_result{};
    int64_t offset_bytes_result{};
    storage_get_handle(*reinterpret_cast<Storage*>(storage), reinterpret_cast<Stream*>(stream),
        handle_result, offset_bytes_result);
    *handle = handle_result;
    *offset_bytes = offset_bytes_result;
  });
}

thc_error* thc_storage_resize(thc_storage* storage, int64_t size, thc_stream* stream) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    storage_resize(*reinterpret_cast<Storage*>(storage), size, reinterpret_cast<Stream*>(stream));
  });
}

thc_error* thc_storage_fill(thc_storage* storage, int64_t offset, int64_t count,
    const void* pattern, int64_t pattern_bytes, thc_stream* stream) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_pointer(pattern != nullptr, "pattern");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    storage_fill(*reinterpret_cast<Storage*>(storage), offset, count, pattern, pattern_bytes,
        reinterpret_cast<Stream*>(stream));
  });
}

thc_error* thc_storage_read(thc_storage* storage, int64_t offset, int64_t count, void* host,
    thc_stream* stream) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    storage_read(*reinterpret_cast<Storage*>(storage), offset, count, host,
        reinterpret_cast<Stream*>(stream));
  });
}

thc_error* thc_storage_write(thc_storage* storage, int64_t offset, int64_t count, const void* host,
    thc_stream* stream) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    storage_write(*reinterpret_cast<Storage*>(storage), offset, count, host,
        reinterpret_cast<Stream*>(stream));
  });
}

thc_error* thc_storage_copy(thc_storage* to, int64_t to_offset, thc_storage* from,
    int64_t from_offset, int64_t count, thc_conversion conversion, thc_stream* stream) {
  return guarded(__func__, [&] {
    require_pointer(to != nullptr, "to");
    require_live(reinterpret_cast<Storage*>(to), "to");
    require_pointer(from != nullptr, "from");
    require_live(reinterpret_cast<Storage*>(from), "from");
    require_between(conversion, "conversion", 0, 2);
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    storage_copy(*reinterpret_cast<Storage*>(to), to_offset, *reinterpret_cast<Storage*>(from),
        from_offset, count, static_cast<Conversion>(conversion), reinterpret_cast<Stream*>(stream));
  });
}

thc_error* thc_storage_from_torch7(void* torch7, thc_storage** storage) {
  return guarded(__func__, [&] {
    require_pointer(torch7 != nullptr, "torch7");
    require_pointer(storage != nullptr, "storage");
    Storage* storage_result{};
    storage_from_torch7(torch7, storage_result);
    *storage = reinterpret_cast<thc_storage*>(storage_result);
  });
}

thc_error* thc_storage_to_torch7(thc_storage* storage, void** torch7) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_pointer(torch7 != nullptr, "torch7");
    void* torch7_result{};
    storage_to_torch7(*reinterpret_cast<Storage*>(storage), torch7_result);
    *torch7 = torch7_result;
  });
}

thc_error* thc_stream_new(thc_device* device, const thc_stream_options* options,
    thc_stream** stream) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_pointer(stream != nullptr, "stream");
    Stream* stream_result{};
    stream_new(*reinterpret_cast<Device*>(device), read_options(options, "options"), stream_result);
    *stream = reinterpret_cast<thc_stream*>(stream_result);
  });
}

thc_error* thc_stream_get_default(thc_device* device, thc_stream** stream) {
  return guarded(__func__, [&] {
    require_pointer(device != nullptr, "device");
    require_live(reinterpret_cast<Device*>(device), "device");
    require_pointer(stream != nullptr, "stream");
    Stream* stream_result{};
    stream_get_default(*reinterpret_cast<Device*>(device), stream_result);
    *stream = reinterpret_cast<thc_stream*>(stream_result);
  });
}

void thc_stream_retain(thc_stream* stream) {
  return stream_retain(reinterpret_cast<Stream*>(stream));
}

void thc_stream_release(thc_stream* stream) {
  return stream_release(reinterpret_cast<Stream*>(stream));
}

thc_error* thc_stream_get_handle(thc_stream* stream, void** handle) {
  return guarded(__func__, [&] {
    require_pointer(stream != nullptr, "stream");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_pointer(handle != nullptr, "handle");
    void* handle_result{};
    stream_get_handle(*reinterpret_cast<Stream*>(stream), handle_result);
    *handle = handle_result;
  });
}

thc_error* thc_stream_wait(thc_stream* stream, thc_event* event) {
  return guarded(__func__, [&] {
    require_pointer(stream != nullptr, "stream");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_pointer(event != nullptr, "event");
    require_live(reinterpret_cast<Event*>(event), "event");
    stream_wait(*reinterpret_cast<Stream*>(stream), *reinterpret_cast<Event*>(event));
  });
}

thc_error* thc_stream_synchronize(thc_stream* stream) {
  return guarded(__func__, [&] {
    require_pointer(stream != nullptr, "stream");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    stream_synchronize(*reinterpret_cast<Stream*>(stream));
  });
}

thc_error* thc_event_record(thc_stream* stream, thc_event_flags flags, thc_event** event) {
  return guarded(__func__, [&] {
    require_pointer(stream != nullptr, "stream");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_flags(flags, "flags", 1);
    require_pointer(event != nullptr, "event");
    Event* event_result{};
    event_record(*reinterpret_cast<Stream*>(stream), flags, event_result);
    *event = reinterpret_cast<thc_event*>(event_result);
  });
}

void thc_event_release(thc_event* event) {
  return event_release(reinterpret_cast<Event*>(event));
}

thc_error* thc_event_query(thc_event* event, int32_t* finished) {
  return guarded(__func__, [&] {
    require_pointer(event != nullptr, "event");
    require_live(reinterpret_cast<Event*>(event), "event");
    require_pointer(finished != nullptr, "finished");
    int32_t finished_result{};
    event_query(*reinterpret_cast<Event*>(event), finished_result);
    *finished = finished_result;
  });
}

thc_error* thc_event_synchronize(thc_event* event) {
  return guarded(__func__, [&] {
    require_pointer(event != nullptr, "event");
    require_live(reinterpret_cast<Event*>(event), "event");
    event_synchronize(*reinterpret_cast<Event*>(event));
  });
}

thc_error* thc_event_get_seconds(thc_event* start, thc_event* end, double* seconds) {
  return guarded(__func__, [&] {
    require_pointer(start != nullptr, "start");
    require_live(reinterpret_cast<Event*>(start), "start");
    require_pointer(end != nullptr, "end");
    require_live(reinterpret_cast<Event*>(end), "end");
    require_pointer(seconds != nullptr, "seconds");
    double seconds_result{};
    event_get_seconds(*reinterpret_cast<Event*>(start), *reinterpret_cast<Event*>(end),
        seconds_result);
    *seconds = seconds_result;
  });
}

thc_error* thc_storage_read_async(thc_storage* storage, int64_t offset, int64_t count, void* host,
    thc_stream* stream, thc_event** event) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_pointer(event != nullptr, "event");
    Event* event_result{};
    storage_read_async(*reinterpret_cast<Storage*>(storage), offset, count, host,
        reinterpret_cast<Stream*>(stream), event_result);
    *event = reinterpret_cast<thc_event*>(event_result);
  });
}

thc_error* thc_storage_write_async(thc_storage* storage, int64_t offset, int64_t count,
    const void* host, thc_stream* stream, thc_event** event) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    require_pointer(event != nullptr, "event");
    Event* event_result{};
    storage_write_async(*reinterpret_cast<Storage*>(storage), offset, count, host,
        reinterpret_cast<Stream*>(stream), event_result);
    *event = reinterpret_cast<thc_event*>(event_result);
  });
}

thc_error* thc_storage_gather(thc_storage* storage, const int64_t* indices, int64_t count,
    void* host, thc_stream* stream) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    storage_gather(*reinterpret_cast<Storage*>(storage), indices, count, host,
        reinterpret_cast<Stream*>(stream));
  });
}

thc_error* thc_storage_scatter(thc_storage* storage, const int64_t* indices, int64_t count,
    const void* host, thc_stream* stream) {
  return guarded(__func__, [&] {
    require_pointer(storage != nullptr, "storage");
    require_live(reinterpret_cast<Storage*>(storage), "storage");
    require_live(reinterpret_cast<Stream*>(stream), "stream");
    storage_scatter(*reinterpret_cast<Storage*>(storage), indices, count, host,
        reinterpret_cast<Stream*>(stream));
  });
}

thc_error* thc_vector_format(thc_element_type kind, int32_t width, const void* lanes, char* text,
    int64_t text_bytes, int64_t* length) {
  return guarded(__func__, [&] {
    require_between(kind, "kind", 0, 12);
    require_pointer(lanes != nullptr, "lanes");
    require_pointer(length != nullptr, "length");
    int64_t length_result{};
    vector_format(static_cast<ElementType>(kind), width, lanes, text, text_bytes, length_result);
    *length = length_result;
  });
}

int32_t thc_version_get_number(void) {
  return version_get_number();
}

const char* thc_version_get_text(void) {
  return version_get_text();
}
