#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "kernel/host/assembler.hpp"

// Note [Native code]. A kernel becomes one C function, which takes a row in blocks of `n` threads.
// What is the same in all of them is `uniform`, and is computed once for the block. The rest goes
// into regions: plain loops over the lanes `l`, which the C compiler vectorises. A uniform branch
// or loop, or a call of one of the interpreter's loops, ends a region. A value that outlives its
// region is an array in the frame `f`.
//
// In a kernel with barriers the block is the group, so a barrier only has to end the region.
//
// A `ramp` is an integer that equals base + l, so memory at that index is contiguous. That may hold
// only within bounds, as after a clamp or a wrap, and a field has bounds too. A region with bounds
// is written twice: `fast`, with no tests, for the lanes within all of them, and in full for the
// borders.
namespace thc::kernel::host {

// The assembler of native code.
class BlockWriter final : public Assembler {
 public:
  // With a `group` of other than 0 threads, each block is one whole group.
  explicit BlockWriter(int group) : group_(group) {}

  Scalar preset(Op op, Kind kind, std::uint64_t datum, Index index, Axis axis) override;
  Scalar compute(Primitive primitive, Kind result, std::span<const Scalar> operands) override;

  // The C expression for a value, valid until the region ends.
  std::string use(const Scalar& value);
  bool is_uniform(const Scalar& value) const { return temporaries_[value.id()].is_uniform; }
  Scalar define(Kind kind, const std::string& expression, bool uniform);
  // A variable that is not yet assigned. With a `count` it is an array, used as NAME(index).
  Scalar declare(Kind kind, bool uniform, std::size_t count = 0);
  // An array that the group shares, which starts as zeros.
  Scalar declare_local(Kind kind, std::size_t count);
  // A name for an expression that is constant throughout a call.
  std::string constant(const char* type, const std::string& expression);
  // The C expression for an address that the launch passes in its table.
  std::string table_entry(const void* address);

  // If `index` is a ramp, its value in the region's fast lanes, which are narrowed to where that is
  // right and, given an extent, within it.
  std::optional<std::string> fast_index(const Scalar& index, const Scalar* extent);
  // The region has no fast lanes unless this uniform int is non-zero.
  void require_for_fast(const Scalar& condition);

  // Code for each lane.
  void add_to_region(const std::string& code) { region_.code += code + '\n'; }
  // Uniform code that may run ahead of the current region.
  void add_ahead(const std::string& code) { code_ += code + '\n'; }
  // Uniform code that ends it.
  void add_after_region(const std::string& code);
  void end_region();
  void note_store() { region_.has_store = true; }
  bool region_has_store() const { return region_.has_store; }
  // The region's lanes may then update the same memory, since they run one after another.
  void keep_lanes_in_order() { region_.is_ordered = true; }
  // The statement that reports a bad index, and ends this lane and those after it.
  std::string failure(const std::string& index, const std::string& extent);

  // Within a serial statement no region can end.
  bool is_serial = false;

  struct Source {
    std::string text;
    std::vector<const void*> table;
    std::size_t frame_bytes;
  };
  // `polls` says whether to ask between blocks if the launch should stop.
  Source finish(bool polls);

 private:
  using Bounds = std::set<std::string>;  // Each has the last arguments of narrow().
  struct Ramp {
    Scalar base;  // Uniform, and of the value's size.
    Bounds bounds;
  };
  struct Temporary {
    Kind kind;
    std::string text;
    bool is_uniform;
    int region = -1;  // Where it is declared, if it has a place for each lane.
    std::size_t count = 0;
    bool is_in_frame = false;
    bool is_local = false;
    std::optional<Ramp> ramp{};
    std::optional<Bounds> false_within{};  // If it is a test of a ramp.
  };
  struct Region {
    std::string code;
    Bounds bounds;
    bool has_store = false;
    bool is_ordered = false;
    bool can_fail = false;
  };

  Scalar add(Temporary temporary);
  Scalar index_of(Kind kind, Index index, Axis axis);
  Scalar exact_ramp(const Scalar& base);
  std::optional<Ramp> ramp_of(Primitive primitive, Kind result, std::span<const Scalar> operands);
  std::optional<Bounds> false_within(Op op, std::span<const Scalar> operands);
  std::optional<Ramp> ramp_of_choice(const Scalar& test, const Scalar& yes, const Scalar& no) const;
  std::string bound(const Scalar& base, const Scalar* least, const Scalar* most);
  Scalar call_loop(ThreadLoop loop, Kind result, std::span<const Scalar> operands, bool uniform);
  std::string frame_array(const Scalar& value);

  const int group_;
  std::vector<Temporary> temporaries_;
  std::map<std::string, std::string> constants_;  // Names by expression.
  std::string header_;
  std::vector<const void*> table_;
  std::string code_;
  Region region_;
  int region_number_ = 0;
};

}  // namespace thc::kernel::host
