#include "api/native/array_handles.hpp"
#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"

namespace thc::native {

static_assert(array::most_recorded_calls == THC_MAX_RECORDED_CALLS);

struct SharedFunction {
  std::unique_ptr<const array::Function> function;
  std::atomic<std::int64_t> references{1};
};

namespace {

RealOperands operands_in(const thc_function_arguments& arguments) {
  return OperandList(arguments.operands, arguments.count, "arguments->operands").real();
}

Stream* stream_in(const thc_function_arguments& arguments) {
  auto* stream = reinterpret_cast<Stream*>(arguments.stream);
  require_live(stream, "arguments->stream");
  return stream;
}

}  // namespace

void recording_new(thc_recording_flags flags, SharedRecording*& recording) {
  recording = new SharedRecording{
      std::make_shared<array::Recording>((flags & THC_RECORDING_REFUSE_UNUSED) != 0)};
}

void recording_release(SharedRecording* recording) noexcept { delete recording; }

void recording_add_argument(SharedRecording& recording, const thc_operand* example,
                            SharedArray*& placeholder) {
  NewHandles handles(1);
  const array::ValueId id =
      recording.recording->add_argument(OperandList(example, 1, "example").real()[0]);
  handles.hand_over({recording.recording, id}, &placeholder);
}

void recording_set_source_position(SharedRecording* recording, const char* file,
                                   int32_t line) noexcept {
  if (recording == nullptr) return;
  ignoring_errors([&] {
    recording->recording->set_position(file != nullptr ? text("{}:{}", file, line) : "");
  });
}

void recording_finish(SharedRecording& recording, const thc_operand* results, int32_t count,
                      SharedFunction*& function) {
  const OperandList listed(results, count, "results");
  auto made = std::make_unique<SharedFunction>();
  made->function = listed.recording(recording.recording)->finish(listed.recorded());
  function = made.release();
}

void function_retain(SharedFunction* function) noexcept {
  if (function != nullptr) function->references.fetch_add(1, std::memory_order_relaxed);
}

void function_release(SharedFunction* function) noexcept {
  if (function != nullptr && function->references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
    delete function;
  }
}

void function_accepts(SharedFunction& function, const thc_function_arguments& arguments,
                      int32_t& accepted) {
  accepted = function.function->objection_to(operands_in(arguments)) ? 0 : 1;
}

void function_call(SharedFunction& function, const thc_function_arguments& arguments,
                   thc_array** results) {
  NewHandles handles(function.function->results());
  handles.hand_over(function.function->call(operands_in(arguments), stream_in(arguments)),
                    reinterpret_cast<SharedArray**>(results));
}

void function_iterate(SharedFunction& function, const thc_function_arguments& arguments,
                      thc_array** results) {
  NewHandles handles(function.function->results());
  handles.hand_over(function.function->iterate(operands_in(arguments), arguments.steps,
                                               reinterpret_cast<Progress*>(arguments.progress),
                                               stream_in(arguments)),
                    reinterpret_cast<SharedArray**>(results));
}

void function_describe(SharedFunction& function, const thc_function_arguments& arguments,
                       char* text, int64_t text_bytes, int64_t& length) {
  length = store_text(function.function->describe(operands_in(arguments)), text, text_bytes);
}

}  // namespace thc::native
