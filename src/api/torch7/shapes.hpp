#pragma once

#include <cstddef>
#include <cstdint>

#include "TH/TH.h"
#include "api/torch7/guard.hpp"

namespace thc::torch7 {

// 0, or -1 when the shapes do not fit together.
using ShapeStatus = Code<-1>;

THDescBuff size_desc(const std::int64_t* sizes, std::int64_t rank);
int size_is_same_size_as(const std::int64_t* a, std::int64_t a_rank, const std::int64_t* b,
                         std::int64_t b_rank);
std::ptrdiff_t size_n_element(std::int64_t rank, std::int64_t* sizes);

THDescBuff long_storage_size_desc(const THLongStorage* sizes);
THLongStorage* long_storage_new_infer_size(THLongStorage* sizes, std::ptrdiff_t elements);
ShapeStatus long_storage_infer_size2(THLongStorage* out, std::int64_t* a, std::int64_t a_rank,
                                     std::int64_t* b, std::int64_t b_rank, char* message,
                                     int length);
ShapeStatus long_storage_infer_size_n(THLongStorage* out, int count, std::int64_t** shapes,
                                      std::int64_t* ranks, char* message, int length);
ShapeStatus long_storage_infer_expand_geometry(std::int64_t* sizes, std::int64_t* strides,
                                               std::int64_t rank, THLongStorage* target,
                                               std::int64_t** new_sizes, std::int64_t** new_strides,
                                               char* message, int length);

}  // namespace thc::torch7
