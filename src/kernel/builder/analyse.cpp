#include "base/arithmetic.hpp"
#include "kernel/builder/draft.hpp"
#include "kernel/ir/walk.hpp"

namespace thc::kernel {
namespace {

void note_access(Analysis& analysis, const Access& access, bool writes) {
  FieldUse& use = analysis.fields[access.field];
  (writes ? use.written : use.read) = true;
  (writes ? use.writes_own_point : use.reads_own_point) |= access.own_point;
  use.only_own_point &= access.own_point;
}

// `is_conditional` says whether the block is within an If.
void note_block(Analysis& analysis, const Block& block, bool is_conditional) {
  const auto note_warps = [&] { analysis.uses_warps = analysis.has_barriers = true; };
  const Overloaded note{[&](const Read& read) { note_access(analysis, read.access, false); },
                        [&](const Write& write) {
                          note_access(analysis, write.access, true);
                          analysis.fields[write.access.field].always_writes_own_point |=
                              write.access.own_point && !is_conditional;
                        },
                        [&](const Atomic& atomic) {
                          analysis.has_atomics = true;
                          if (const auto* access = std::get_if<Access>(&atomic.target)) {
                            note_access(analysis, *access, true);
                          }
                        },
                        [&](const Shuffle&) { note_warps(); },
                        [&](const Ballot&) { note_warps(); },
                        [&](const RequireIndex&) { analysis.can_fault = true; },
                        [&](const Barrier&) { analysis.has_barriers = true; },
                        [](const auto&) {}};
  for (const Statement& statement : block) {
    std::visit(note, statement.is);
    if (const Place* place = changed_place(statement)) analysis.can_fault |= place->checks_indices;
    for_each_block(statement, [&](const Block& inner) {
      note_block(analysis, inner, is_conditional || std::holds_alternative<If>(statement.is));
    });
  }
}

bool is_launch_extent(const Expression& node) {
  return node.op == Op::field_extent || (node.op == Op::index && node.index == Index::extent);
}

std::uint32_t kind_bit(Kind kind) { return 1U << static_cast<unsigned>(kind); }

}  // namespace

Analysis analyse(const Program& program, const Variant& variant) {
  Analysis analysis;
  analysis.fields.resize(program.fields.size());
  note_block(analysis, variant.body, false);
  for (const Variable& variable : variant.variables) {
    analysis.kinds |= kind_bit(variable.type.kind);
    if (variable.space != Space::local) continue;
    analysis.local_bytes = round_up(analysis.local_bytes, variable.type.bytes()) + variable.bytes();
  }
  analysis.pointwise =
      !analysis.cooperative() && !analysis.has_atomics && variant.threading.elements == 0;
  for (const FieldUse& use : analysis.fields) {
    analysis.pointwise = analysis.pointwise && use.only_own_point;
  }
  for (const Expression& node : variant.expressions) {
    analysis.kinds |= kind_bit(node.type.kind);
    analysis.can_fault |= node.checks_indices;
    const bool is_int = node.type == int_type;
    if (node.op == Op::field_extent && is_int) analysis.fields[node.id].int_extents = true;
    if (node.op == Op::multiply && is_int) {
      analysis.int_products |= is_launch_extent(variant.expressions[node.operands[0]]) ||
                               is_launch_extent(variant.expressions[node.operands[1]]);
    }
    if (node.op != Op::index) continue;
    analysis.pointwise = false;
    const bool grows_with_work =
        node.index == Index::position || node.index == Index::extent || node.index == Index::group;
    if (is_int && grows_with_work) analysis.int_indices = true;
  }
  return analysis;
}

}  // namespace thc::kernel
