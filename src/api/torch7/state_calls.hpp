#pragma once

#include <cstddef>

#include "THC/THC.h"

struct cublasContext;
struct cusparseContext;

namespace thc::torch7 {

THCState* state_alloc();
void state_free(THCState* state);
void cuda_init(THCState* state);
void cuda_shutdown(THCState* state);
void magma_init(THCState* state);
void state_set_gc_handler(THCState* state, void (*handler)(void*), void* data);
void state_heap_update(THCState* state, std::ptrdiff_t bytes);

int state_get_num_devices(THCState* state);
int state_get_device(THCState* state);
void state_set_device(THCState* state, int device);
void state_synchronize(THCState* state);

int state_get_peer_to_peer_access(THCState* state, int from, int to);
void state_set_peer_to_peer_access(THCState* state, int from, int to, int enable);
int state_get_kernel_peer_to_peer_access_enabled(THCState* state);
void state_set_kernel_peer_to_peer_access_enabled(THCState* state, int enable);

void state_reserve_blas_handles(THCState* state, int count);
int state_get_num_blas_handles(THCState* state);
int state_get_current_blas_handle_index(THCState* state);
void state_set_current_blas_handle_index(THCState* state, int index);
cublasContext* state_get_current_blas_handle(THCState* state);
cublasContext* state_get_device_blas_handle(THCState* state, int device, int index);

void state_reserve_sparse_handles(THCState* state, int count);
int state_get_num_sparse_handles(THCState* state);
int state_get_current_sparse_handle_index(THCState* state);
void state_set_current_sparse_handle_index(THCState* state, int index);
cusparseContext* state_get_current_sparse_handle(THCState* state);
cusparseContext* state_get_device_sparse_handle(THCState* state, int device, int index);

}  // namespace thc::torch7
