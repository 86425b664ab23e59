#pragma once

#include <map>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "backend/opencl/context.hpp"
#include "base/arithmetic.hpp"

namespace thc::backend::opencl {

// Compiles OpenCL C. A failure carries the compiler's log.
ProgramHandle build_program(Context& context, std::string_view source, const std::string& options);
ProgramHandle load_program(Context& context, std::string_view binary, const std::string& options);

// A kernel's arguments, first to last.
class Arguments {
 public:
  void add_bytes(const void* value, std::size_t bytes);
  // One parameter: the offset is left out.
  void add_pointer(const Location& location);
  // Takes two parameters, since a buffer cannot be passed from its middle: a global pointer, and a
  // ulong count of bytes for the kernel to add to it.
  void add(const Location& location);

  template <class Value>
  void add(const Value& value) {
    static_assert(std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value>);
    add_bytes(&value, sizeof value);
  }

  const std::vector<bool>& which_are_svm() const noexcept { return is_svm_; }
  void set_on(cl_kernel kernel) const;

 private:
  std::vector<std::string> values_;
  std::vector<bool> is_svm_;
};

// An entry point of a program, which any thread may launch.
class Kernel {
 public:
  Kernel(Context& context, cl_program program, const char* name);

  std::size_t group_size() const noexcept { return group_size_; }
  // For queries.
  cl_kernel get() const noexcept { return first_.get(); }

  // Runs `items` work items, rounded up to whole groups.
  template <class... Values>
  void launch(cl_command_queue queue, std::size_t items, const Values&... values) {
    Arguments arguments;
    (arguments.add(values), ...);
    const std::size_t global = round_up(items, group_size_);
    enqueue(queue, arguments, {&global, 1}, &group_size_);
  }

  // `group` has as many axes as `global`.
  void enqueue(cl_command_queue queue, const Arguments& arguments,
               std::span<const std::size_t> global, const std::size_t* group);

 private:
  ProgramHandle program_;  // More kernels are made from it later, which needs a reference.
  std::string name_;
  KernelHandle first_;
  std::size_t group_size_;
  std::mutex mutex_;  // A cl_kernel holds its arguments until it is enqueued.
  // NVIDIA's driver refuses a buffer, or null, for a parameter that once had an SVM pointer. So
  // there is a cl_kernel for each mix of the two.
  std::map<std::vector<bool>, KernelHandle> by_mix_;
};

}  // namespace thc::backend::opencl
