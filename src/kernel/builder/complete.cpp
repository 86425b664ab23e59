#include <unordered_map>

#include "kernel/builder/draft.hpp"
#include "kernel/builder/misuse.hpp"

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
    // The tensor element means one thing in the element loop, and another outside it.
    auto& known = new_expressions_[counter_ == no_id ? 0 : 1];
    if (const auto found = known.find(id); found != known.end()) {
      id = found->second;
      return;
    }
    Expression copy = pool_[id];
    for (ExpressionId& operand : copy.operands) expression(operand);
    if (copy.op == Op::load) variable(copy.id);
    const bool is_element = copy.op == Op::index && copy.index == Index::element;
    id = known[id] = is_element ? element(pool_.entry(id)) : add(std::move(copy));
  }

  void block(Block& statements) {
    Block done;
    for (Statement& statement : statements) {
      Loop* loop = std::get_if<Loop>(&statement.is);
      if (loop != nullptr && loop->condition == no_id) {
        element_loop(std::move(loop->body), done);
      } else {
        std::visit([this](auto& is) { renumber(is); }, statement.is);
        done.push_back(std::move(statement));
      }
    }
    statements = std::move(done);
  }

 private:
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

  void renumber(Place& place) {
    variable(place.variable);
    for (ExpressionId& index : place.indices) expression(index);
  }
  void renumber(Access& access) {
    for (ExpressionId& index : access.indices) expression(index);
    expression(access.element);
  }
  void renumber(Declare& declare) { variable(declare.variable); }
  void renumber(Assign& assign) {
    renumber(assign.place);
    expression(assign.value);
  }
  void renumber(Read& read) {
    renumber(read.access);
    variable(read.result);
  }
  void renumber(Write& write) {
    renumber(write.access);
    expression(write.value);
  }
  void renumber(Atomic& atomic) {
    std::visit([this](auto& target) { renumber(target); }, atomic.target);
    expression(atomic.expected);
    expression(atomic.value);
    variable(atomic.result);
  }
  void renumber(Define& define) {
    expression(define.value);
    variable(define.result);
  }
  void renumber(Shuffle& shuffle) {
    expression(shuffle.value);
    expression(shuffle.lane);
    variable(shuffle.result);
  }
  void renumber(Ballot& ballot) {
    expression(ballot.condition);
    variable(ballot.result);
  }
  void renumber(RequireIndex& required) {
    expression(required.index);
    expression(required.extent);
  }
  void renumber(If& choice) {
    for (Branch& branch : choice.branches) {
      block(branch.head);
      expression(branch.condition);
      block(branch.body);
    }
    block(choice.otherwise);
  }
  void renumber(Loop& loop) {
    block(loop.head);
    expression(loop.condition);
    block(loop.body);
    block(loop.step);
  }
  void renumber(Scope& scope) { block(scope.body); }
  static void renumber(Break& /*jump*/) {}
  static void renumber(Continue& /*jump*/) {}
  static void renumber(Barrier& /*barrier*/) {}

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

}  // namespace

Variant complete_variant(const Program& program, const Draft& draft, const Expressions& pool,
                         const std::vector<Variable>& variables) {
  Variant variant;
  variant.name = draft.name;
  variant.body = draft.body;
  variant.threading = resolve_threading(program, draft);
  Renumbering(draft, pool, variables, variant).block(variant.body);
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
  return variant;
}

}  // namespace thc::kernel
