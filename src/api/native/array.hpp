#pragma once

// The handles of libthc/array.h and libthc/function.h. See array_handles.hpp.
namespace thc::native {

struct SharedArray;
struct SharedGenerator;
struct SharedRecording;
struct SharedFunction;

}  // namespace thc::native
