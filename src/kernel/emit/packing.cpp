#include "kernel/emit/packing.hpp"

#include <algorithm>
#include <bitset>
#include <numeric>

#include "kernel/ir/limits.hpp"

namespace thc::kernel {
namespace {

constexpr int pack_bytes = 16;
constexpr int most_components = 4;
// A longer body is limited by its arithmetic.
constexpr int most_operations = 200;

// A pack is loaded before the body and stored after it, whole. So all of it must be written, and
// nothing read after a write, since an input may be the same memory.
class WriteSurvey {
 public:
  using Components = std::bitset<limits::fields * most_components>;

  WriteSurvey(const Program& program, const Variant& variant)
      : program_(program), variant_(variant), written_(surely_written(variant.body)) {}

  bool allows_packs() const { return regular_; }
  bool covers(FieldId id) const {
    for (int c = 0; c < program_.fields[id].components(); ++c) {
      if (!written_[id * most_components + c]) return false;
    }
    return true;
  }

 private:
  Components surely_written(const Block& block) {
    Components written;
    for (const Statement& statement : block) {
      std::visit(Overloaded{[&](const Read& read) {
                              element_of(read.access);
                              regular_ &= writes_ == 0;
                            },
                            [&](const Write& write) { written |= components_of(write); },
                            [&](const Scope& scope) { written |= surely_written(scope.body); },
                            [&](const If& choice) { written |= in_every_branch(choice); },
                            [&](const Loop& loop) {
                              const int before = writes_;
                              surely_written(loop.head);
                              surely_written(loop.body);
                              surely_written(loop.step);
                              regular_ &= writes_ == before;
                            },
                            [](const auto&) {}},
                 statement.is);
    }
    return written;
  }

  Components in_every_branch(const If& choice) {
    Components written = ~Components();
    for (const Branch& branch : choice.branches) {
      surely_written(branch.head);
      written &= surely_written(branch.body);
    }
    return written & surely_written(choice.otherwise);
  }

  Components components_of(const Write& write) {
    ++writes_;
    const Field& field = program_.fields[write.access.field];
    const int first = element_of(write.access) * field.element_step();
    Components written;
    for (int i = 0; i < variant_.expressions[write.value].type.width; ++i) {
      written.set(write.access.field * most_components + first + i * field.lane_step());
    }
    return written;
  }

  // A pack lives in registers, which a variable cannot index.
  int element_of(const Access& access) {
    if (access.element == no_id) return 0;
    const Expression& element = variant_.expressions[access.element];
    const auto elements = static_cast<std::uint64_t>(program_.fields[access.field].elements());
    regular_ &= element.op == Op::literal && element.bits < elements;
    return regular_ ? static_cast<int>(element.bits) : 0;
  }

  const Program& program_;
  const Variant& variant_;
  bool regular_ = true;
  int writes_ = 0;
  Components written_;
};

int scalar_bytes(const Field& field) { return static_cast<int>(element_size(field.stored)); }
// The scalars of a point that lie side by side.
int run_of(const Field& field) { return field.interleaved ? field.components() : 1; }

}  // namespace

std::optional<Packing> plan_packing(const Program& program, const Variant& variant) {
  const auto operations =
      std::count_if(variant.expressions.begin(), variant.expressions.end(),
                    [](const Expression& node) { return !node.operands.empty(); });
  if (!variant.analysis.pointwise || variant.threading.axes == 0 || operations > most_operations) {
    return std::nullopt;
  }
  Packing packing{pack_bytes, {}};
  for (FieldId id = 0; id < program.fields.size(); ++id) {
    const Field& field = program.fields[id];
    const FieldUse& use = variant.analysis.fields[id];
    if (!use.accessed() || (!field.is_output && field.fixed == decltype(field.fixed){1, 1, 1})) {
      continue;
    }
    if (field.components() > most_components || field.axes == 0 || (field.is_output && use.read)) {
      return std::nullopt;
    }
    packing.points = std::min(
        packing.points, pack_bytes / std::gcd(pack_bytes, run_of(field) * scalar_bytes(field)));
    packing.fields.push_back({id, 0});
  }
  const WriteSurvey survey(program, variant);
  if (!survey.allows_packs()) return std::nullopt;
  for (PackedField& packed : packing.fields) {
    const Field& field = program.fields[packed.id];
    if (field.is_output && !survey.covers(packed.id)) return std::nullopt;
    packed.width = std::gcd(std::min(pack_bytes / scalar_bytes(field), most_lanes_loaded),
                            packing.points * run_of(field));
    packed.may_broadcast =
        !field.is_output && field.components() == 1 && variant.threading.axes > 1;
  }
  return packing;
}

}  // namespace thc::kernel
