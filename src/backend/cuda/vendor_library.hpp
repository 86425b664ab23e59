#pragma once

#include <memory>

#include "backend/backend.hpp"
#include "backend/cuda/context.hpp"
#include "base/shared_library.hpp"

// cuBLAS and cuSPARSE, each loaded on first use.
namespace thc::backend::cuda {

// Fails as unavailable if it is not installed.
SharedLibrary open_vendor_library(VendorLibrary library);
void check_vendor_call(VendorLibrary library, const char* call, int status);

std::shared_ptr<void> create_vendor_handle(Context& context, VendorLibrary library);
void set_vendor_stream(Context& context, VendorLibrary library, void* handle, CUstream stream);

}  // namespace thc::backend::cuda
