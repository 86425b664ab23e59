#pragma once

#include <map>
#include <string>

#include "array/function/function.hpp"

namespace thc::array {

inline constexpr std::size_t most_recorded_calls = 100000;

// An operand of a call that is recorded.
using Recorded = std::variant<const Array*, Number, ValueId>;

// Array code in the making: see Note [Recordings]. Each call is traced with the examples' shapes as
// it comes, so that it fails where it would if it ran. A call that fails records nothing.
class Recording {
 public:
  explicit Recording(bool refuses_unused);

  ValueId add_argument(const Operand& example);
  // Gives the first of the operation's results, which are numbered in a row.
  ValueId add(const Operation& operation, std::span<const Recorded> operands,
              const Options& options, Device* device, const std::shared_ptr<Generator>& generator);
  void set_position(std::string position) { position_ = std::move(position); }
  std::unique_ptr<Function> finish(std::span<const Recorded> results);

  Expr read(ValueId id) { return trace_.read(id); }
  Device& device() const;
  // The caller learns a shape, so what it records may not suit any other.
  void fix_shapes() noexcept { fixes_shapes_ = true; }

 private:
  void require_open() const;
  // The device of the recording, if these operands join it.
  Device* device_with(std::span<const Recorded> operands, Device* given) const;
  std::variant<ValueId, Number> operand_for(const Recorded& operand);
  // Adds to the tape and, by `trace`, to the trace; or to neither.
  ValueId append(decltype(Tape::entries)::value_type entry, const auto& trace);
  void refuse_unused(const std::vector<std::variant<ValueId, Number>>& results) const;

  // What the search for unused values needs of each entry.
  struct Origin {
    ValueId first;
    std::string position;
  };

  const bool refuses_unused_;
  bool fixes_shapes_ = false;
  bool is_finished_ = false;
  Device* device_ = nullptr;
  std::string position_;
  Tape tape_;
  Trace trace_;
  std::vector<Origin> origins_;
  std::vector<Example> examples_;
  std::map<std::pair<const Storage*, Layout>, ValueId> kept_;
};

}  // namespace thc::array
