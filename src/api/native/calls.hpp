/* Generated from abi/native/ by abi/generate.py. Do not edit. */
/* clang-format off */

#pragma once

#include "api/native/array.hpp"
#include "api/native/builder.hpp"
#include "api/native/error.hpp"
#include "api/native/event.hpp"
#include "api/native/kernel.hpp"
#include "base/element_type.hpp"
#include "formats/dlpack.hpp"
#include "formats/progress.hpp"
#include "formats/tensor_file.hpp"
#include "kernel/device/raw_kernel.hpp"
#include "kernel/reduce/reduce.hpp"
#include "libthc/thc.h"
#include "memory/device.hpp"
#include "memory/streams/stream.hpp"
#include "storage/storage.hpp"

// What the native entry points call. The public headers hold the contracts.
namespace thc::native {

int32_t operation_count() noexcept;
void operation_get_info(int32_t index, thc_operation_info& info);
void array_apply(const char* operation, const thc_call& call, thc_array** results);
void array_from_host(Device& device, ElementType type, const int64_t* shape, int32_t rank,
    const void* host, Stream* stream, SharedArray*& array);
void array_from_tensor(const thc_tensor& tensor, const int64_t* strides, SharedArray*& array);
void array_from_dlpack(void* managed, dlpack::Form form, Stream* stream, SharedArray*& array);
void array_retain(SharedArray* array) noexcept;
void array_release(SharedArray* array) noexcept;
void array_get_info(SharedArray& array, thc_array_info& info);
void array_get_shape(SharedArray& array, int64_t* shape, int64_t* strides);
void array_read(SharedArray& array, void* host, int64_t bytes, Stream* stream);
void array_to_tensor(SharedArray& array, thc_tensor& tensor);
void array_to_dlpack(SharedArray& array, dlpack::Form form, void* consumer, void*& managed);
void device_get_blas(Device& device, const char*& name);
void generator_new(uint64_t seed, uint64_t draws, SharedGenerator*& generator);
void generator_get_state(SharedGenerator& generator, uint64_t& seed, uint64_t& draws);
void generator_release(SharedGenerator* generator) noexcept;
int32_t builtin_count() noexcept;
void builtin_get_info(int32_t index, thc_builtin_info& info);
void builder_new(const char* name, Recorder*& builder);
void builder_release(Recorder* builder) noexcept;
void builder_set_source_position(Recorder* builder, const char* file, int32_t line) noexcept;
void builder_check(Recorder& builder);
void builder_finish(Recorder& builder, SharedKernel*& kernel);
void builder_get_node_info(Recorder& builder, thc_node node, thc_node_info& info);
void builder_get_text(Recorder& builder, thc_node value, kernel::Dialect language, char* text,
    int64_t text_bytes, int64_t& length);
thc_node builder_input(Recorder* builder, const thc_field* field) noexcept;
thc_node builder_output(Recorder* builder, const thc_field* field) noexcept;
thc_node builder_parameter(Recorder* builder, thc_element_type kind, int32_t width) noexcept;
int32_t builder_variant(Recorder* builder, const char* name) noexcept;
int32_t builder_global_threads(Recorder* builder, const thc_node* grid, int32_t count,
    int32_t elements) noexcept;
int32_t builder_local_threads(Recorder* builder, int32_t rows, int32_t columns) noexcept;
thc_node builder_integer(Recorder* builder, thc_element_type kind, int64_t value) noexcept;
thc_node builder_real(Recorder* builder, thc_element_type kind, double value) noexcept;
thc_node builder_untyped_integer(Recorder* builder, int64_t value) noexcept;
thc_node builder_untyped_real(Recorder* builder, double value) noexcept;
thc_node builder_value(Recorder* builder, thc_node place) noexcept;
thc_node builder_index(Recorder* builder, thc_index index, thc_axis axis,
    thc_element_type kind) noexcept;
thc_node builder_field_extent(Recorder* builder, thc_node field, thc_axis axis,
    thc_element_type kind) noexcept;
thc_node builder_apply(Recorder* builder, const char* name, const thc_node* operands,
    int32_t count) noexcept;
thc_node builder_convert(Recorder* builder, thc_element_type kind, int32_t width,
    thc_node value) noexcept;
thc_node builder_reinterpret(Recorder* builder, thc_element_type kind, int32_t width,
    thc_node value) noexcept;
thc_node builder_vector(Recorder* builder, thc_element_type kind, int32_t width,
    const thc_node* parts, int32_t count) noexcept;
thc_node builder_swizzle(Recorder* builder, thc_node value, const char* lanes) noexcept;
thc_node builder_variable(Recorder* builder, thc_element_type kind, int32_t width,
    const thc_node* extents, int32_t count, thc_variable_flags flags) noexcept;
thc_node builder_field_variable(Recorder* builder, thc_node field, thc_field_part part,
    const thc_node* extents, int32_t count, thc_variable_flags flags) noexcept;
thc_node builder_constant_array(Recorder* builder, thc_element_type kind, int32_t width,
    const thc_node* extents, int32_t count, const void* values, int64_t bytes) noexcept;
thc_node builder_array_element(Recorder* builder, thc_node array, const thc_node* indices,
    int32_t count) noexcept;
thc_node builder_pointer(Recorder* builder, thc_node place) noexcept;
int32_t builder_assign(Recorder* builder, thc_node place, const char* op, thc_node value) noexcept;
thc_node builder_read(Recorder* builder, thc_node field, const thc_node* indices, int32_t count,
    thc_node element) noexcept;
int32_t builder_write(Recorder* builder, thc_node output, const thc_node* indices, int32_t count,
    thc_node element, thc_node value) noexcept;
thc_node builder_output_element(Recorder* builder, thc_node output, const thc_node* indices,
    int32_t count, thc_node element) noexcept;
int32_t builder_begin(Recorder* builder, thc_block block) noexcept;
int32_t builder_begin_element_loop(Recorder* builder, int32_t elements) noexcept;
int32_t builder_test(Recorder* builder, thc_node condition) noexcept;
int32_t builder_end(Recorder* builder) noexcept;
int32_t builder_command(Recorder* builder, thc_command command) noexcept;
void backend_get_default(thc_backend& backend);
void backend_get_name(thc_backend backend, const char*& name);
void backend_count_devices(thc_backend backend, int32_t& count);
void device_get(thc_backend backend, int32_t index, Device*& device);
void device_find(const char* name, Device*& device);
void device_get_info(Device& device, thc_device_info& info);
void device_get_handles(Device& device, void*& context, void*& handle);
void device_synchronize(Device& device);
void dlpack_export(const thc_tensor& tensor, dlpack::Form form, void* consumer, void*& managed);
void dlpack_import(void* managed, dlpack::Form form, Stream* stream, thc_tensor& tensor);
void dlpack_release(void* managed) noexcept;
void dlpack_release_legacy(void* managed) noexcept;
void element_get_bytes(ElementType type, int64_t& bytes);
void element_get_name(ElementType type, const char*& name);
void element_convert(ElementType to_type, void* to, ElementType from_type, const void* from,
    int64_t count, Conversion conversion);
uint16_t half_from_float(float value) noexcept;
float half_to_float(uint16_t bits) noexcept;
uint16_t bfloat16_from_float(float value) noexcept;
float bfloat16_to_float(uint16_t bits) noexcept;
void error_new(thc_error_code code, const char* call, const char* problem);
thc_error_code error_get_code(const Report* error) noexcept;
const char* error_get_message(const Report* error) noexcept;
void error_release(Report* error) noexcept;
void file_open(const char* path, TensorFile*& file);
void file_release(TensorFile* file) noexcept;
void file_get_info(TensorFile& file, thc_file_info& info);
void file_get_entry(TensorFile& file, int64_t index, thc_file_entry& entry);
void file_get_metadata(TensorFile& file, int64_t index, thc_metadata& metadata);
void file_find(TensorFile& file, const char* name, int64_t& index);
void file_load(TensorFile& file, int64_t index, Device& device, const thc_file_options& options,
    thc_tensor& tensor);
void file_load_all(TensorFile& file, Device& device, const thc_file_options& options,
    thc_storage** storages, int64_t count);
void file_save(const char* path, thc_file_format format, const thc_named_tensor* tensors,
    int64_t tensor_count, const thc_metadata* metadata, int64_t metadata_count,
    const thc_file_options& options);
void recording_new(thc_recording_flags flags, SharedRecording*& recording);
void recording_release(SharedRecording* recording) noexcept;
void recording_add_argument(SharedRecording& recording, const thc_operand* example,
    SharedArray*& placeholder);
void recording_set_source_position(SharedRecording* recording, const char* file,
    int32_t line) noexcept;
void recording_finish(SharedRecording& recording, const thc_operand* results, int32_t count,
    SharedFunction*& function);
void function_retain(SharedFunction* function) noexcept;
void function_release(SharedFunction* function) noexcept;
void function_accepts(SharedFunction& function, const thc_function_arguments& arguments,
    int32_t& accepted);
void function_call(SharedFunction& function, const thc_function_arguments& arguments,
    thc_array** results);
void function_iterate(SharedFunction& function, const thc_function_arguments& arguments,
    thc_array** results);
void function_describe(SharedFunction& function, const thc_function_arguments& arguments,
    char* text, int64_t text_bytes, int64_t& length);
void* pytorch_malloc(size_t bytes, int32_t device, void* stream);
void pytorch_free(void* address, size_t bytes, int32_t device, void* stream) noexcept;
void pytorch_record_stream(void* address, void* stream) noexcept;
void pytorch_empty_cache() noexcept;
void* cupy_malloc(void* stream, size_t bytes, int32_t device) noexcept;
void cupy_free(void* stream, void* address, int32_t device) noexcept;
void device_adopt_opencl(void* context, void* handle, Device*& device);
void stream_adopt(Device& device, void* handle, Stream*& stream);
void storage_borrow_opencl(Device& device, ElementType type, void* buffer, int64_t offset_bytes,
    int64_t size, Storage*& storage);
void set_interrupt_check(thc_interrupt_check check, void* context);
void kernel_retain(SharedKernel* kernel) noexcept;
void kernel_release(SharedKernel* kernel) noexcept;
void kernel_get_info(SharedKernel& kernel, thc_kernel_info& info);
void kernel_get_parameter_info(SharedKernel& kernel, int32_t parameter,
    thc_kernel_parameter_info& info);
void kernel_get_variant_name(SharedKernel& kernel, int32_t variant, const char*& name);
void kernel_get_source(SharedKernel& kernel, int32_t variant, kernel::Dialect language, char* text,
    int64_t text_bytes, int64_t& length);
void kernel_format_literal(ElementType kind, double value, char* text, int64_t text_bytes,
    int64_t& length);
void kernel_launch(SharedKernel& kernel, const thc_kernel_arguments& arguments);
void kernel_choose_variant(SharedKernel& kernel, const thc_kernel_arguments& arguments,
    int32_t& variant);
void kernel_get_host_engine(const char*& description);
void kernel_prepare(SharedKernel& kernel, Device& device);
void storage_map(Device& device, ElementType type, const char* path, int64_t offset_bytes,
    int64_t size, thc_map_flags flags, Stream* stream, Storage*& storage);
void storage_flush(Storage& storage);
void storage_close(Storage* storage);
void memory_get_info(Device& device, thc_memory_info& info);
void memory_set_limit(Device& device, int64_t bytes);
void memory_trim(Device& device);
void memory_reset_peaks(Device& device);
void progress_new(Progress*& progress);
void progress_get(Progress& progress, int64_t& done_bytes, int64_t& total_bytes);
void progress_cancel(Progress* progress) noexcept;
void progress_release(Progress* progress) noexcept;
void raw_kernel_compile(Device& device, const char* source, const char* entry, const char* options,
    kernel::RawKernel*& kernel);
void raw_kernel_launch(kernel::RawKernel& kernel, const thc_raw_grid& grid,
    const thc_raw_argument* arguments, int32_t count, Stream* stream);
void raw_kernel_release(kernel::RawKernel* kernel) noexcept;
void storage_reduce(Storage& storage, int64_t offset, int64_t count, kernel::Reduction reduction,
    ElementType result_type, void* result, Stream* stream);
void storage_dot(Storage& first, int64_t first_offset, Storage& second, int64_t second_offset,
    int64_t count, ElementType result_type, void* result, Stream* stream);
void storage_sum_exact(Storage& storage, int64_t offset, int64_t count, Stream* stream,
    thc_exact_integer& result);
void storage_dot_exact(Storage& first, int64_t first_offset, Storage& second, int64_t second_offset,
    int64_t count, Stream* stream, thc_exact_integer& result);
void storage_new_shareable(Device& device, ElementType type, int64_t size, Storage*& storage);
void storage_export_fd(Storage& storage, void* description, int64_t description_bytes,
    int32_t& descriptor);
void storage_import_fd(int32_t descriptor, const void* description, int64_t description_bytes,
    Storage*& storage);
void storage_new(Device& device, ElementType type, int64_t size, Stream* stream, Storage*& storage);
void storage_new_pinned(Device& device, ElementType type, int64_t size, Storage*& storage);
void storage_view(Storage& base, int64_t offset, int64_t size, Storage*& view);
void storage_borrow(Device& device, ElementType type, void* data, int64_t size,
    thc_release_notice notice, void* context, Storage*& storage);
void storage_retain(Storage* storage) noexcept;
void storage_release(Storage* storage) noexcept;
void storage_get_info(Storage& storage, thc_storage_info& info);
void storage_get_handle(Storage& storage, Stream* stream, void*& handle, int64_t& offset_bytes);
void storage_resize(Storage& storage, int64_t size, Stream* stream);
void storage_fill(Storage& storage, int64_t offset, int64_t count, const void* pattern,
    int64_t pattern_bytes, Stream* stream);
void storage_read(Storage& storage, int64_t offset, int64_t count, void* host, Stream* stream);
void storage_write(Storage& storage, int64_t offset, int64_t count, const void* host,
    Stream* stream);
void storage_copy(Storage& to, int64_t to_offset, Storage& from, int64_t from_offset, int64_t count,
    Conversion conversion, Stream* stream);
void storage_from_torch7(void* torch7, Storage*& storage);
void storage_to_torch7(Storage& storage, void*& torch7);
void stream_new(Device& device, const thc_stream_options& options, Stream*& stream);
void stream_get_default(Device& device, Stream*& stream);
void stream_retain(Stream* stream) noexcept;
void stream_release(Stream* stream) noexcept;
void stream_get_handle(Stream& stream, void*& handle);
void stream_wait(Stream& stream, Event& event);
void stream_synchronize(Stream& stream);
void event_record(Stream& stream, thc_event_flags flags, Event*& event);
void event_release(Event* event) noexcept;
void event_query(Event& event, int32_t& finished);
void event_synchronize(Event& event);
void event_get_seconds(Event& start, Event& end, double& seconds);
void storage_read_async(Storage& storage, int64_t offset, int64_t count, void* host, Stream* stream,
    Event*& event);
void storage_write_async(Storage& storage, int64_t offset, int64_t count, const void* host,
    Stream* stream, Event*& event);
void storage_gather(Storage& storage, const int64_t* indices, int64_t count, void* host,
    Stream* stream);
void storage_scatter(Storage& storage, const int64_t* indices, int64_t count, const void* host,
    Stream* stream);
void vector_format(ElementType kind, int32_t width, const void* lanes, char* text,
    int64_t text_bytes, int64_t& length);
int32_t version_get_number() noexcept;
const char* version_get_text() noexcept;

}  // namespace thc::native
