/* Generated from abi/ by abi/generate.py. Do not edit. */
/* clang-format off */

#include <cstddef>

#include "THC/THC.h"
#include "libthc/thc.h"

static_assert(sizeof(thc_array_info) == 24);
static_assert(offsetof(thc_array_info, struct_size) == 0);
static_assert(offsetof(thc_array_info, type) == 4);
static_assert(offsetof(thc_array_info, rank) == 8);
static_assert(offsetof(thc_array_info, flags) == 12);
static_assert(offsetof(thc_array_info, device) == 16);
static_assert(sizeof(thc_array_info::struct_size) +
              sizeof(thc_array_info::type) +
              sizeof(thc_array_info::rank) +
              sizeof(thc_array_info::flags) +
              sizeof(thc_array_info::device) == 24);

static_assert(sizeof(thc_operand) == 32);
static_assert(offsetof(thc_operand, array) == 0);
static_assert(offsetof(thc_operand, kind) == 8);
static_assert(offsetof(thc_operand, reserved) == 12);
static_assert(offsetof(thc_operand, integer) == 16);
static_assert(offsetof(thc_operand, real) == 24);

static_assert(sizeof(thc_call) == 72);
static_assert(offsetof(thc_call, struct_size) == 0);
static_assert(offsetof(thc_call, flags) == 4);
static_assert(offsetof(thc_call, operands) == 8);
static_assert(offsetof(thc_call, integers) == 16);
static_assert(offsetof(thc_call, operand_count) == 24);
static_assert(offsetof(thc_call, integer_count) == 28);
static_assert(offsetof(thc_call, type) == 32);
static_assert(offsetof(thc_call, reserved) == 36);
static_assert(offsetof(thc_call, device) == 40);
static_assert(offsetof(thc_call, stream) == 48);
static_assert(offsetof(thc_call, generator) == 56);
static_assert(offsetof(thc_call, recording) == 64);
static_assert(sizeof(thc_call::struct_size) +
              sizeof(thc_call::flags) +
              sizeof(thc_call::operands) +
              sizeof(thc_call::integers) +
              sizeof(thc_call::operand_count) +
              sizeof(thc_call::integer_count) +
              sizeof(thc_call::type) +
              sizeof(thc_call::reserved) +
              sizeof(thc_call::device) +
              sizeof(thc_call::stream) +
              sizeof(thc_call::generator) +
              sizeof(thc_call::recording) == 72);

static_assert(sizeof(thc_operation_info) == 40);
static_assert(offsetof(thc_operation_info, struct_size) == 0);
static_assert(offsetof(thc_operation_info, group) == 4);
static_assert(offsetof(thc_operation_info, name) == 8);
static_assert(offsetof(thc_operation_info, least_operands) == 16);
static_assert(offsetof(thc_operation_info, most_operands) == 20);
static_assert(offsetof(thc_operation_info, integers) == 24);
static_assert(offsetof(thc_operation_info, flags) == 28);
static_assert(offsetof(thc_operation_info, results) == 32);
static_assert(offsetof(thc_operation_info, reserved) == 36);
static_assert(sizeof(thc_operation_info::struct_size) +
              sizeof(thc_operation_info::group) +
              sizeof(thc_operation_info::name) +
              sizeof(thc_operation_info::least_operands) +
              sizeof(thc_operation_info::most_operands) +
              sizeof(thc_operation_info::integers) +
              sizeof(thc_operation_info::flags) +
              sizeof(thc_operation_info::results) +
              sizeof(thc_operation_info::reserved) == 40);

static_assert(sizeof(thc_field) == 56);
static_assert(offsetof(thc_field, struct_size) == 0);
static_assert(offsetof(thc_field, type) == 4);
static_assert(offsetof(thc_field, form) == 8);
static_assert(offsetof(thc_field, flags) == 12);
static_assert(offsetof(thc_field, axes) == 16);
static_assert(offsetof(thc_field, order) == 20);
static_assert(offsetof(thc_field, shape) == 24);
static_assert(offsetof(thc_field, extents) == 32);
static_assert(sizeof(thc_field::struct_size) +
              sizeof(thc_field::type) +
              sizeof(thc_field::form) +
              sizeof(thc_field::flags) +
              sizeof(thc_field::axes) +
              sizeof(thc_field::order) +
              sizeof(thc_field::shape) +
              sizeof(thc_field::extents) == 56);

static_assert(sizeof(thc_node_info) == 24);
static_assert(offsetof(thc_node_info, struct_size) == 0);
static_assert(offsetof(thc_node_info, role) == 4);
static_assert(offsetof(thc_node_info, kind) == 8);
static_assert(offsetof(thc_node_info, width) == 12);
static_assert(offsetof(thc_node_info, space) == 16);
static_assert(offsetof(thc_node_info, flags) == 20);
static_assert(sizeof(thc_node_info::struct_size) +
              sizeof(thc_node_info::role) +
              sizeof(thc_node_info::kind) +
              sizeof(thc_node_info::width) +
              sizeof(thc_node_info::space) +
              sizeof(thc_node_info::flags) == 24);

static_assert(sizeof(thc_builtin_info) == 24);
static_assert(offsetof(thc_builtin_info, struct_size) == 0);
static_assert(offsetof(thc_builtin_info, arguments) == 4);
static_assert(offsetof(thc_builtin_info, domain) == 8);
static_assert(offsetof(thc_builtin_info, rule) == 12);
static_assert(offsetof(thc_builtin_info, name) == 16);
static_assert(sizeof(thc_builtin_info::struct_size) +
              sizeof(thc_builtin_info::arguments) +
              sizeof(thc_builtin_info::domain) +
              sizeof(thc_builtin_info::rule) +
              sizeof(thc_builtin_info::name) == 24);

static_assert(sizeof(thc_device_info) == 48);
static_assert(offsetof(thc_device_info, struct_size) == 0);
static_assert(offsetof(thc_device_info, backend) == 4);
static_assert(offsetof(thc_device_info, index) == 8);
static_assert(offsetof(thc_device_info, flags) == 12);
static_assert(offsetof(thc_device_info, name) == 16);
static_assert(offsetof(thc_device_info, driver) == 24);
static_assert(offsetof(thc_device_info, total_bytes) == 32);
static_assert(offsetof(thc_device_info, compute_units) == 40);
static_assert(sizeof(thc_device_info::struct_size) +
              sizeof(thc_device_info::backend) +
              sizeof(thc_device_info::index) +
              sizeof(thc_device_info::flags) +
              sizeof(thc_device_info::name) +
              sizeof(thc_device_info::driver) +
              sizeof(thc_device_info::total_bytes) +
              sizeof(thc_device_info::compute_units) == 48);

static_assert(sizeof(thc_file_info) == 24);
static_assert(offsetof(thc_file_info, struct_size) == 0);
static_assert(offsetof(thc_file_info, format) == 4);
static_assert(offsetof(thc_file_info, tensor_count) == 8);
static_assert(offsetof(thc_file_info, metadata_count) == 16);
static_assert(sizeof(thc_file_info::struct_size) +
              sizeof(thc_file_info::format) +
              sizeof(thc_file_info::tensor_count) +
              sizeof(thc_file_info::metadata_count) == 24);

static_assert(sizeof(thc_file_entry) == 312);
static_assert(offsetof(thc_file_entry, struct_size) == 0);
static_assert(offsetof(thc_file_entry, type) == 4);
static_assert(offsetof(thc_file_entry, name) == 8);
static_assert(offsetof(thc_file_entry, stored_type) == 16);
static_assert(offsetof(thc_file_entry, refusal) == 24);
static_assert(offsetof(thc_file_entry, offset_bytes) == 32);
static_assert(offsetof(thc_file_entry, bytes) == 40);
static_assert(offsetof(thc_file_entry, rank) == 48);
static_assert(offsetof(thc_file_entry, reserved) == 52);
static_assert(offsetof(thc_file_entry, shape) == 56);
static_assert(sizeof(thc_file_entry::struct_size) +
              sizeof(thc_file_entry::type) +
              sizeof(thc_file_entry::name) +
              sizeof(thc_file_entry::stored_type) +
              sizeof(thc_file_entry::refusal) +
              sizeof(thc_file_entry::offset_bytes) +
              sizeof(thc_file_entry::bytes) +
              sizeof(thc_file_entry::rank) +
              sizeof(thc_file_entry::reserved) +
              sizeof(thc_file_entry::shape) == 312);

static_assert(sizeof(thc_file_options) == 32);
static_assert(offsetof(thc_file_options, struct_size) == 0);
static_assert(offsetof(thc_file_options, convert) == 4);
static_assert(offsetof(thc_file_options, type) == 8);
static_assert(offsetof(thc_file_options, conversion) == 12);
static_assert(offsetof(thc_file_options, stream) == 16);
static_assert(offsetof(thc_file_options, progress) == 24);
static_assert(sizeof(thc_file_options::struct_size) +
              sizeof(thc_file_options::convert) +
              sizeof(thc_file_options::type) +
              sizeof(thc_file_options::conversion) +
              sizeof(thc_file_options::stream) +
              sizeof(thc_file_options::progress) == 32);

static_assert(sizeof(thc_named_tensor) == 16);
static_assert(offsetof(thc_named_tensor, name) == 0);
static_assert(offsetof(thc_named_tensor, tensor) == 8);

static_assert(sizeof(thc_metadata) == 16);
static_assert(offsetof(thc_metadata, key) == 0);
static_assert(offsetof(thc_metadata, value) == 8);

static_assert(sizeof(thc_function_arguments) == 40);
static_assert(offsetof(thc_function_arguments, struct_size) == 0);
static_assert(offsetof(thc_function_arguments, count) == 4);
static_assert(offsetof(thc_function_arguments, operands) == 8);
static_assert(offsetof(thc_function_arguments, stream) == 16);
static_assert(offsetof(thc_function_arguments, progress) == 24);
static_assert(offsetof(thc_function_arguments, steps) == 32);
static_assert(sizeof(thc_function_arguments::struct_size) +
              sizeof(thc_function_arguments::count) +
              sizeof(thc_function_arguments::operands) +
              sizeof(thc_function_arguments::stream) +
              sizeof(thc_function_arguments::progress) +
              sizeof(thc_function_arguments::steps) == 40);

static_assert(sizeof(thc_kernel_info) == 32);
static_assert(offsetof(thc_kernel_info, struct_size) == 0);
static_assert(offsetof(thc_kernel_info, inputs) == 4);
static_assert(offsetof(thc_kernel_info, outputs) == 8);
static_assert(offsetof(thc_kernel_info, parameters) == 12);
static_assert(offsetof(thc_kernel_info, parameter_bytes) == 16);
static_assert(offsetof(thc_kernel_info, variants) == 20);
static_assert(offsetof(thc_kernel_info, name) == 24);
static_assert(sizeof(thc_kernel_info::struct_size) +
              sizeof(thc_kernel_info::inputs) +
              sizeof(thc_kernel_info::outputs) +
              sizeof(thc_kernel_info::parameters) +
              sizeof(thc_kernel_info::parameter_bytes) +
              sizeof(thc_kernel_info::variants) +
              sizeof(thc_kernel_info::name) == 32);

static_assert(sizeof(thc_kernel_parameter_info) == 16);
static_assert(offsetof(thc_kernel_parameter_info, struct_size) == 0);
static_assert(offsetof(thc_kernel_parameter_info, kind) == 4);
static_assert(offsetof(thc_kernel_parameter_info, width) == 8);
static_assert(offsetof(thc_kernel_parameter_info, offset) == 12);
static_assert(sizeof(thc_kernel_parameter_info::struct_size) +
              sizeof(thc_kernel_parameter_info::kind) +
              sizeof(thc_kernel_parameter_info::width) +
              sizeof(thc_kernel_parameter_info::offset) == 16);

static_assert(sizeof(thc_kernel_arguments) == 56);
static_assert(offsetof(thc_kernel_arguments, struct_size) == 0);
static_assert(offsetof(thc_kernel_arguments, flags) == 4);
static_assert(offsetof(thc_kernel_arguments, variant) == 8);
static_assert(offsetof(thc_kernel_arguments, input_count) == 12);
static_assert(offsetof(thc_kernel_arguments, output_count) == 16);
static_assert(offsetof(thc_kernel_arguments, parameter_bytes) == 20);
static_assert(offsetof(thc_kernel_arguments, inputs) == 24);
static_assert(offsetof(thc_kernel_arguments, outputs) == 32);
static_assert(offsetof(thc_kernel_arguments, parameters) == 40);
static_assert(offsetof(thc_kernel_arguments, stream) == 48);
static_assert(sizeof(thc_kernel_arguments::struct_size) +
              sizeof(thc_kernel_arguments::flags) +
              sizeof(thc_kernel_arguments::variant) +
              sizeof(thc_kernel_arguments::input_count) +
              sizeof(thc_kernel_arguments::output_count) +
              sizeof(thc_kernel_arguments::parameter_bytes) +
              sizeof(thc_kernel_arguments::inputs) +
              sizeof(thc_kernel_arguments::outputs) +
              sizeof(thc_kernel_arguments::parameters) +
              sizeof(thc_kernel_arguments::stream) == 56);

static_assert(sizeof(thc_memory_info) == 72);
static_assert(offsetof(thc_memory_info, struct_size) == 0);
static_assert(offsetof(thc_memory_info, reserved) == 4);
static_assert(offsetof(thc_memory_info, live_bytes) == 8);
static_assert(offsetof(thc_memory_info, peak_live_bytes) == 16);
static_assert(offsetof(thc_memory_info, held_bytes) == 24);
static_assert(offsetof(thc_memory_info, peak_held_bytes) == 32);
static_assert(offsetof(thc_memory_info, free_bytes) == 40);
static_assert(offsetof(thc_memory_info, limit_bytes) == 48);
static_assert(offsetof(thc_memory_info, pinned_live_bytes) == 56);
static_assert(offsetof(thc_memory_info, pinned_held_bytes) == 64);
static_assert(sizeof(thc_memory_info::struct_size) +
              sizeof(thc_memory_info::reserved) +
              sizeof(thc_memory_info::live_bytes) +
              sizeof(thc_memory_info::peak_live_bytes) +
              sizeof(thc_memory_info::held_bytes) +
              sizeof(thc_memory_info::peak_held_bytes) +
              sizeof(thc_memory_info::free_bytes) +
              sizeof(thc_memory_info::limit_bytes) +
              sizeof(thc_memory_info::pinned_live_bytes) +
              sizeof(thc_memory_info::pinned_held_bytes) == 72);

static_assert(sizeof(thc_raw_grid) == 40);
static_assert(offsetof(thc_raw_grid, struct_size) == 0);
static_assert(offsetof(thc_raw_grid, threads) == 4);
static_assert(offsetof(thc_raw_grid, groups) == 16);
static_assert(sizeof(thc_raw_grid::struct_size) +
              sizeof(thc_raw_grid::threads) +
              sizeof(thc_raw_grid::groups) == 40);

static_assert(sizeof(thc_raw_argument) == 24);
static_assert(offsetof(thc_raw_argument, storage) == 0);
static_assert(offsetof(thc_raw_argument, value) == 8);
static_assert(offsetof(thc_raw_argument, value_bytes) == 16);

static_assert(sizeof(thc_exact_integer) == 24);
static_assert(offsetof(thc_exact_integer, low) == 0);
static_assert(offsetof(thc_exact_integer, middle) == 8);
static_assert(offsetof(thc_exact_integer, high) == 16);

static_assert(sizeof(thc_storage_info) == 40);
static_assert(offsetof(thc_storage_info, struct_size) == 0);
static_assert(offsetof(thc_storage_info, type) == 4);
static_assert(offsetof(thc_storage_info, size) == 8);
static_assert(offsetof(thc_storage_info, device) == 16);
static_assert(offsetof(thc_storage_info, data) == 24);
static_assert(offsetof(thc_storage_info, flags) == 32);
static_assert(offsetof(thc_storage_info, reserved) == 36);
static_assert(sizeof(thc_storage_info::struct_size) +
              sizeof(thc_storage_info::type) +
              sizeof(thc_storage_info::size) +
              sizeof(thc_storage_info::device) +
              sizeof(thc_storage_info::data) +
              sizeof(thc_storage_info::flags) +
              sizeof(thc_storage_info::reserved) == 40);

static_assert(sizeof(thc_stream_options) == 12);
static_assert(offsetof(thc_stream_options, struct_size) == 0);
static_assert(offsetof(thc_stream_options, flags) == 4);
static_assert(offsetof(thc_stream_options, priority) == 8);
static_assert(sizeof(thc_stream_options::struct_size) +
              sizeof(thc_stream_options::flags) +
              sizeof(thc_stream_options::priority) == 12);

static_assert(sizeof(thc_tensor) == 280);
static_assert(offsetof(thc_tensor, struct_size) == 0);
static_assert(offsetof(thc_tensor, rank) == 4);
static_assert(offsetof(thc_tensor, storage) == 8);
static_assert(offsetof(thc_tensor, offset) == 16);
static_assert(offsetof(thc_tensor, shape) == 24);
static_assert(sizeof(thc_tensor::struct_size) +
              sizeof(thc_tensor::rank) +
              sizeof(thc_tensor::storage) +
              sizeof(thc_tensor::offset) +
              sizeof(thc_tensor::shape) == 280);

static_assert(sizeof(THAllocator) == 24);
static_assert(offsetof(THAllocator, malloc) == 0);
static_assert(offsetof(THAllocator, realloc) == 8);
static_assert(offsetof(THAllocator, free) == 16);

static_assert(sizeof(THDescBuff) == 64);
static_assert(offsetof(THDescBuff, str) == 0);

static_assert(sizeof(THHalf) == 2);
static_assert(offsetof(THHalf, x) == 0);

static_assert(sizeof(THByteStorage) == 48);
static_assert(offsetof(THByteStorage, data) == 0);
static_assert(offsetof(THByteStorage, size) == 8);
static_assert(offsetof(THByteStorage, refcount) == 16);
static_assert(offsetof(THByteStorage, flag) == 20);
static_assert(offsetof(THByteStorage, allocator) == 24);
static_assert(offsetof(THByteStorage, allocatorContext) == 32);
static_assert(offsetof(THByteStorage, view) == 40);

static_assert(sizeof(THCharStorage) == 48);
static_assert(offsetof(THCharStorage, data) == 0);
static_assert(offsetof(THCharStorage, size) == 8);
static_assert(offsetof(THCharStorage, refcount) == 16);
static_assert(offsetof(THCharStorage, flag) == 20);
static_assert(offsetof(THCharStorage, allocator) == 24);
static_assert(offsetof(THCharStorage, allocatorContext) == 32);
static_assert(offsetof(THCharStorage, view) == 40);

static_assert(sizeof(THShortStorage) == 48);
static_assert(offsetof(THShortStorage, data) == 0);
static_assert(offsetof(THShortStorage, size) == 8);
static_assert(offsetof(THShortStorage, refcount) == 16);
static_assert(offsetof(THShortStorage, flag) == 20);
static_assert(offsetof(THShortStorage, allocator) == 24);
static_assert(offsetof(THShortStorage, allocatorContext) == 32);
static_assert(offsetof(THShortStorage, view) == 40);

static_assert(sizeof(THIntStorage) == 48);
static_assert(offsetof(THIntStorage, data) == 0);
static_assert(offsetof(THIntStorage, size) == 8);
static_assert(offsetof(THIntStorage, refcount) == 16);
static_assert(offsetof(THIntStorage, flag) == 20);
static_assert(offsetof(THIntStorage, allocator) == 24);
static_assert(offsetof(THIntStorage, allocatorContext) == 32);
static_assert(offsetof(THIntStorage, view) == 40);

static_assert(sizeof(THLongStorage) == 48);
static_assert(offsetof(THLongStorage, data) == 0);
static_assert(offsetof(THLongStorage, size) == 8);
static_assert(offsetof(THLongStorage, refcount) == 16);
static_assert(offsetof(THLongStorage, flag) == 20);
static_assert(offsetof(THLongStorage, allocator) == 24);
static_assert(offsetof(THLongStorage, allocatorContext) == 32);
static_assert(offsetof(THLongStorage, view) == 40);

static_assert(sizeof(THHalfStorage) == 48);
static_assert(offsetof(THHalfStorage, data) == 0);
static_assert(offsetof(THHalfStorage, size) == 8);
static_assert(offsetof(THHalfStorage, refcount) == 16);
static_assert(offsetof(THHalfStorage, flag) == 20);
static_assert(offsetof(THHalfStorage, allocator) == 24);
static_assert(offsetof(THHalfStorage, allocatorContext) == 32);
static_assert(offsetof(THHalfStorage, view) == 40);

static_assert(sizeof(THFloatStorage) == 48);
static_assert(offsetof(THFloatStorage, data) == 0);
static_assert(offsetof(THFloatStorage, size) == 8);
static_assert(offsetof(THFloatStorage, refcount) == 16);
static_assert(offsetof(THFloatStorage, flag) == 20);
static_assert(offsetof(THFloatStorage, allocator) == 24);
static_assert(offsetof(THFloatStorage, allocatorContext) == 32);
static_assert(offsetof(THFloatStorage, view) == 40);

static_assert(sizeof(THDoubleStorage) == 48);
static_assert(offsetof(THDoubleStorage, data) == 0);
static_assert(offsetof(THDoubleStorage, size) == 8);
static_assert(offsetof(THDoubleStorage, refcount) == 16);
static_assert(offsetof(THDoubleStorage, flag) == 20);
static_assert(offsetof(THDoubleStorage, allocator) == 24);
static_assert(offsetof(THDoubleStorage, allocatorContext) == 32);
static_assert(offsetof(THDoubleStorage, view) == 40);

static_assert(sizeof(THCDeviceAllocator) == 48);
static_assert(offsetof(THCDeviceAllocator, malloc) == 0);
static_assert(offsetof(THCDeviceAllocator, realloc) == 8);
static_assert(offsetof(THCDeviceAllocator, free) == 16);
static_assert(offsetof(THCDeviceAllocator, emptyCache) == 24);
static_assert(offsetof(THCDeviceAllocator, cacheInfo) == 32);
static_assert(offsetof(THCDeviceAllocator, state) == 40);

static_assert(sizeof(THCByteStorage) == 56);
static_assert(offsetof(THCByteStorage, data) == 0);
static_assert(offsetof(THCByteStorage, size) == 8);
static_assert(offsetof(THCByteStorage, refcount) == 16);
static_assert(offsetof(THCByteStorage, flag) == 20);
static_assert(offsetof(THCByteStorage, allocator) == 24);
static_assert(offsetof(THCByteStorage, allocatorContext) == 32);
static_assert(offsetof(THCByteStorage, view) == 40);
static_assert(offsetof(THCByteStorage, device) == 48);

static_assert(sizeof(THCCharStorage) == 56);
static_assert(offsetof(THCCharStorage, data) == 0);
static_assert(offsetof(THCCharStorage, size) == 8);
static_assert(offsetof(THCCharStorage, refcount) == 16);
static_assert(offsetof(THCCharStorage, flag) == 20);
static_assert(offsetof(THCCharStorage, allocator) == 24);
static_assert(offsetof(THCCharStorage, allocatorContext) == 32);
static_assert(offsetof(THCCharStorage, view) == 40);
static_assert(offsetof(THCCharStorage, device) == 48);

static_assert(sizeof(THCShortStorage) == 56);
static_assert(offsetof(THCShortStorage, data) == 0);
static_assert(offsetof(THCShortStorage, size) == 8);
static_assert(offsetof(THCShortStorage, refcount) == 16);
static_assert(offsetof(THCShortStorage, flag) == 20);
static_assert(offsetof(THCShortStorage, allocator) == 24);
static_assert(offsetof(THCShortStorage, allocatorContext) == 32);
static_assert(offsetof(THCShortStorage, view) == 40);
static_assert(offsetof(THCShortStorage, device) == 48);

static_assert(sizeof(THCIntStorage) == 56);
static_assert(offsetof(THCIntStorage, data) == 0);
static_assert(offsetof(THCIntStorage, size) == 8);
static_assert(offsetof(THCIntStorage, refcount) == 16);
static_assert(offsetof(THCIntStorage, flag) == 20);
static_assert(offsetof(THCIntStorage, allocator) == 24);
static_assert(offsetof(THCIntStorage, allocatorContext) == 32);
static_assert(offsetof(THCIntStorage, view) == 40);
static_assert(offsetof(THCIntStorage, device) == 48);

static_assert(sizeof(THCLongStorage) == 56);
static_assert(offsetof(THCLongStorage, data) == 0);
static_assert(offsetof(THCLongStorage, size) == 8);
static_assert(offsetof(THCLongStorage, refcount) == 16);
static_assert(offsetof(THCLongStorage, flag) == 20);
static_assert(offsetof(THCLongStorage, allocator) == 24);
static_assert(offsetof(THCLongStorage, allocatorContext) == 32);
static_assert(offsetof(THCLongStorage, view) == 40);
static_assert(offsetof(THCLongStorage, device) == 48);

static_assert(sizeof(THCHalfStorage) == 56);
static_assert(offsetof(THCHalfStorage, data) == 0);
static_assert(offsetof(THCHalfStorage, size) == 8);
static_assert(offsetof(THCHalfStorage, refcount) == 16);
static_assert(offsetof(THCHalfStorage, flag) == 20);
static_assert(offsetof(THCHalfStorage, allocator) == 24);
static_assert(offsetof(THCHalfStorage, allocatorContext) == 32);
static_assert(offsetof(THCHalfStorage, view) == 40);
static_assert(offsetof(THCHalfStorage, device) == 48);

static_assert(sizeof(THCFloatStorage) == 56);
static_assert(offsetof(THCFloatStorage, data) == 0);
static_assert(offsetof(THCFloatStorage, size) == 8);
static_assert(offsetof(THCFloatStorage, refcount) == 16);
static_assert(offsetof(THCFloatStorage, flag) == 20);
static_assert(offsetof(THCFloatStorage, allocator) == 24);
static_assert(offsetof(THCFloatStorage, allocatorContext) == 32);
static_assert(offsetof(THCFloatStorage, view) == 40);
static_assert(offsetof(THCFloatStorage, device) == 48);

static_assert(sizeof(THCDoubleStorage) == 56);
static_assert(offsetof(THCDoubleStorage, data) == 0);
static_assert(offsetof(THCDoubleStorage, size) == 8);
static_assert(offsetof(THCDoubleStorage, refcount) == 16);
static_assert(offsetof(THCDoubleStorage, flag) == 20);
static_assert(offsetof(THCDoubleStorage, allocator) == 24);
static_assert(offsetof(THCDoubleStorage, allocatorContext) == 32);
static_assert(offsetof(THCDoubleStorage, view) == 40);
static_assert(offsetof(THCDoubleStorage, device) == 48);

static_assert(sizeof(THCStream) == 16);
static_assert(offsetof(THCStream, stream) == 0);
static_assert(offsetof(THCStream, device) == 8);
static_assert(offsetof(THCStream, refcount) == 12);
