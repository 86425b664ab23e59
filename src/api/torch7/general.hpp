#pragma once

#include <cstddef>

#include "TH/TH.h"

namespace thc::torch7 {

void set_gc_handler(void (*handler)(void*), void* data);
void heap_update(std::ptrdiff_t bytes);
void* alloc(std::ptrdiff_t bytes);
void* realloc(void* block, std::ptrdiff_t bytes);
void free(void* block);

void set_num_threads(int count);
int get_num_threads();
int get_num_cores();
void infer_num_threads();

double log1p(double value);

THHalf float2half(float value);
float half2float(THHalf value);
void float2halfbits(float* value, unsigned short* bits);
void halfbits2float(unsigned short* bits, float* value);

}  // namespace thc::torch7
