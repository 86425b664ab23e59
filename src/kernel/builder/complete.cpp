#include <unordered_map>

#include "kernel/builder/draft.hpp"
#include "kernel/builder/misuse.hpp"
#include "kernel/ir/walk.hpp"

namespace thc::kernel {
namespace {

// Moves statements from the builder's ids to a variant's own, which follow the order of use.
class Renumbering {
 public:
  Renumbering(const Draft& draft, const Expressions& pool, const std::vector<Variable>& variables,
              Variant& variant)
      : draft_(draft), pool_(pool), variables_(variables), variant_(variant) {}

  void variable(VariableId& id) {
    const auto [found, is_new] = new_variables_.try_emplace(id, variant_.variables.size());
    if (is_new) variant_.variables.push_back(variables_[id]);
    id = found->second;
  }

  void expression(ExpressionId& id) {
    if (id == no_id) return;
    pool_.walk(
        id, [this](ExpressionId each) { return copies_of(each).contains(each); },
        [this](ExpressionId each) { copies_of(each)[each] = copy(each); });
    id = copies_of(id)[id];
  }

  void block(Block& statements) {
    Block done;
    for (Statement& statement : statements) {
      Loop* loop = std::get_if<Loop>(&statement.is);
      if (loop != nullptr && loop->condition == no_id) {
        element_loop(std::move(loop->body), done);
      } else {
        for_each_operand(statement, [this](ExpressionId& id) { expression(id); });
        if (Place* place = changed_place(statement)) variable(place->variable);
        std::visit([this](auto& is) { renumber_rest(is); }, statement.is);
        done.push_back(std::move(statement));
      }
    }
    statements = std::move(done);
  }

 private:
  // The element means one thing in the element loop, and another outside it.
  std::unordered_map<ExpressionId, ExpressionId>& copies_of(ExpressionId id) {
    return new_expressions_[counter_ != no_id && pool_.entry(id).uses_element ? 1 : 0];
  }

  // Its operands have been copied.
  ExpressionId copy(ExpressionId id) {
    Expression node = pool_[id];
    if (node.op == Op::index && node.index == Index::element) return element(pool_.entry(id));
    for (ExpressionId& operand : node.operands) operand = copies_of(operand)[operand];
    if (node.op == Op::load) variable(node.id);
    return add(std::move(node));
  }

  ExpressionId add(Expression node) {
    variant_.expressions.push_back(std::move(node));
    return static_cast<ExpressionId>(variant_.expressions.size() - 1);
  }

  ExpressionId literal(Type type, int value) {
    return add({.op = Op::literal, .type = type, .bits = static_cast<std::uint64_t>(value)});
  }

  ExpressionId element(const Expressions::Entry& entry) {
    const Type type = entry.expression.type;
    if (entry.counts_elements) return literal(type, draft_.elements());
    if (draft_.thread_elements() != 0) return add(entry.expression);
    if (counter_ == no_id) return literal(type, 0);
    return type == int_type ? counter_
                            : add({.op = Op::convert, .type = type, .operands = {counter_}});
  }

  void element_loop(Block body, Block& into) {
    const bool runs_once = draft_.thread_elements() != 0;
    if (runs_once && !draft_.element_loop_jumps) {
      block(body);
      into.push_back({Scope{std::move(body)}});
      return;
    }
    const auto counter = static_cast<VariableId>(variant_.variables.size());
    variant_.variables.push_back({.type = int_type});
    counter_ = add({.op = Op::load, .type = int_type, .id = counter});
    const auto with = [this](Op op, int value) {
      return add({.op = op, .type = int_type, .operands = {counter_, literal(int_type, value)}});
    };
    Loop loop{{},
              with(Op::less, runs_once ? 1 : draft_.loop_elements),
              std::move(body),
              {{Assign{{counter}, {}, with(Op::add, 1)}}}};
    block(loop.body);
    counter_ = no_id;
    into.push_back({Declare{counter}});
    into.push_back({std::move(loop)});
  }

  void renumber_rest(Declare& declare) { variable(declare.variable); }
  void renumber_rest(If& choice) {
    for (Branch& branch : choice.branches) {
      block(branch.head);
      expression(branch.condition);
      block(branch.body);
    }
    block(choice.otherwise);
  }
  void renumber_rest(Loop& loop) {
    block(loop.head);
    expression(loop.condition);
    block(loop.body);
    block(loop.step);
  }
  void renumber_rest(Scope& scope) { block(scope.body); }
  template <class Other>
  void renumber_rest([[maybe_unused]] Other& other) {
    if constexpr (OneOf<Other, Read, Atomic, Shuffle, Ballot>) variable(other.result);
  }

  const Draft& draft_;
  const Expressions& pool_;
  const std::vector<Variable>& variables_;
  Variant& variant_;
  std::unordered_map<VariableId, VariableId> new_variables_;
  std::array<std::unordered_map<ExpressionId, ExpressionId>, 2> new_expressions_;
  ExpressionId counter_ = no_id;  // While in the element loop.
};

void require_whole_warps(Threading& threading) {
  const int threads = threading.group_rows * threading.group_columns;
  if (threads % warp_threads != 0) {
    misuse("shuffle and ballot need a group of a multiple of {} threads, not {}", warp_threads,
           threads);
  }
  threading.group_is_fixed = true;
}

// The text of one expression writes a shared part out each time that it is used.
void require_short_text(const std::vector<Expression>& expressions) {
  constexpr std::size_t most_nodes = 1000;
  std::vector<std::size_t> sizes;
  for (const Expression& node : expressions) {
    std::size_t size = 1;
    for (const ExpressionId operand : node.operands) size += sizes[operand];
    if (size > most_nodes) misuse("the value's text would have over {} terms", most_nodes);
    sizes.push_back(size);
  }
}

}  // namespace

Variant complete_variant(const Program& program, const Draft& draft, const Expressions& pool,
                         const std::vector<Variable>& variables) {
  Variant variant;
  variant.name = draft.name;
  variant.body = draft.body;
  variant.threading = resolve_threading(program, draft);
  Renumbering(draft, pool, variables, variant).block(variant.body);
  schedule_values(variant);
  if (!program.trusts_indices) add_index_checks(variant);
  variant.analysis = analyse(program, variant);
  if (variant.analysis.uses_warps) require_whole_warps(variant.threading);
  for (const FieldId output : program.outputs) {
    if (variant.analysis.fields[output].written) continue;
    misuse("output {} is never written{}", program.fields[output].slot,
           draft.name.empty() ? "" : text(" by variant \"{}\"", shortened(draft.name)));
  }
  return variant;
}

Variant variant_of_expression(const Draft& draft, const Expressions& pool,
                              const std::vector<Variable>& variables, ExpressionId id) {
  Variant variant;
  Renumbering renumbering(draft, pool, variables, variant);
  // Every variable keeps its number, so that two texts can be compared.
  for (VariableId each = 0; each < variables.size(); ++each) {
    VariableId same = each;
    renumbering.variable(same);
  }
  renumbering.expression(id);
  require_short_text(variant.expressions);
  return variant;
}

}  // namespace thc::kernel
