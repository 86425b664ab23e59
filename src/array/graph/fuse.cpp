#include "array/graph/fuse.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

namespace thc::array {
namespace {

// A kernel ends at these limits, whatever memory is free. Its arguments, in words of 8 bytes, must
// fit what the device takes, beside those of its loops.
constexpr std::size_t words_for_loops = 28;
constexpr std::size_t most_terms = 250;
constexpr std::size_t most_serial_loops = 3;
constexpr std::int64_t longest_serial_loop = 64;
// What may be computed again rather than stored, in the units of Ufunc::cost.
constexpr std::int64_t most_repeated_cost = 48;
constexpr std::int64_t most_broadcast_cost = 16;
constexpr std::size_t most_repeats = 16;

using Coordinates = std::vector<Affine>;

// A step in the making. Steps of a higher stage run earlier.
struct Draft {
  int stage;
  std::variant<FusedKernel, RoutineCall> step;
  std::size_t words = 0;

  FusedKernel& kernel() { return std::get<FusedKernel>(step); }
};

// A kernel wants a node's elements at these coordinates, as that term.
struct Use {
  Draft* draft;
  TermId term;
  Coordinates at;
};

struct NodeFacts {
  std::vector<Use> uses;
  std::optional<BufferId> buffer;
  std::optional<int> stored_by;     // It must be in memory, from a step of this stage or higher.
  std::int64_t cost = 1;            // Of computing one element from loads, at most.
  std::int64_t read = 0;            // The elements of the largest array that this is computed from.
  std::optional<NodeId> reduction;  // One of this size that it is computed from.
};

class Fuser {
 public:
  explicit Fuser(const Graph& graph) : graph_(graph), facts_(graph.nodes.size()) {
    for (const Argument& argument : graph.arguments) {
      fused_.buffers.push_back({argument.type, argument.size});
    }
    for (NodeId id = 0; id < graph.nodes.size(); ++id) measure(id);
  }

  Fused run() && {
    for (const NodeId result : graph_.results) {
      require_stored(result, 0);
      if (!graph_.destination) fused_.results.push_back(buffer_of(result));
    }
    for (auto id = static_cast<NodeId>(graph_.nodes.size()); id-- > 0;) visit(id);
    std::stable_sort(drafts_.begin(), drafts_.end(),
                     [](const Draft& a, const Draft& b) { return a.stage > b.stage; });
    for (Draft& draft : drafts_) fused_.steps.push_back(std::move(draft.step));
    return std::move(fused_);
  }

 private:
  void measure(NodeId id) {
    const Node& node = graph_[id];
    NodeFacts& facts = facts_[id];
    const Apply* apply = node.as<Apply>();
    if (node.as<Reduce>() != nullptr) facts.reduction = id;
    if (!apply && !node.as<Viewed>() && !node.as<Gather>()) {
      const bool is_free = node.as<Scalar>() || node.as<Iota>();
      facts.cost = is_free ? 0 : node.as<Random>() ? most_repeated_cost + 1 : 1;
      facts.read = is_free ? 0 : node.size();
      if (const Load* load = node.as<Load>(); load != nullptr && load->argument) {
        facts.read = std::min(facts.read, graph_.arguments[*load->argument].size);
      }
      return;
    }
    facts.cost = apply != nullptr ? apply->function->cost : 0;
    for (const NodeId operand : node.operands) {
      const NodeFacts& before = facts_[operand];
      facts.cost = std::min<std::int64_t>(facts.cost + before.cost, INT32_MAX);
      facts.read = std::max(facts.read, before.read);
      if (before.reduction && graph_[operand].size() == node.size()) {
        facts.reduction = before.reduction;
      }
    }
  }

  BufferId buffer_of(NodeId id) {
    const Node& node = graph_[id];
    if (const Load* load = node.as<Load>()) {
      return load->argument ? *load->argument : buffer_of(node.operands[0]);
    }
    if (!facts_[id].buffer) {
      facts_[id].buffer = fused_.buffers.size();
      fused_.buffers.push_back({node.type, node.size()});
    }
    return *facts_[id].buffer;
  }

  Placed placed(NodeId id) {
    if (graph_.destination && id == graph_.results[0]) {
      const Node& written =
          graph_[id].as<Scatter>() ? graph_[graph_[id].operands[0]] : *graph_.destination;
      return {*written.as<Load>()->argument, written.layout()};
    }
    const Node& node = graph_[id];
    return {buffer_of(id), node.as<Load>() ? node.layout() : Layout::contiguous(node.shape)};
  }

  void require_stored(NodeId id, int stage) {
    if (graph_[id].as<Load>() != nullptr) {
      for (const NodeId base : graph_[id].operands) require_stored(base, stage);
    } else {
      facts_[id].stored_by = std::max(facts_[id].stored_by.value_or(0), stage);
    }
  }

  // The arguments that a term takes if it turns out to be a load.
  static std::size_t words_for(const Node& node) {
    if (node.as<Scalar>() != nullptr) return 1;
    return (node.as<Iota>() != nullptr ? 1 : 3) + std::max<std::size_t>(node.shape.size(), 1);
  }

  static TermId add_term(Draft& draft, Term term) {
    draft.kernel().terms.push_back(std::move(term));
    return draft.kernel().terms.size() - 1;
  }

  static Affine add_variable(Draft& draft, Variable variable) {
    draft.kernel().variables.push_back(variable);
    return variable.extent == 1 ? Affine{} : coordinate(draft.kernel().variables.size() - 1);
  }

  TermId demand(Draft& draft, NodeId id, Coordinates at) {
    const Viewed* view = graph_[id].as<Viewed>();
    if (view != nullptr && view->boundary == Boundary::none) {
      return demand(draft, graph_[id].operands[0], View{{}, at}.of({{}, view->sources}).sources);
    }
    const auto [entry, is_new] = terms_.try_emplace({&draft, id, at});
    if (is_new) {
      entry->second = add_term(draft, {.type = graph_[id].type, .node = &graph_[id]});
      draft.words += words_for(graph_[id]);
      facts_[id].uses.push_back({&draft, entry->second, std::move(at)});
    }
    return entry->second;
  }

  bool has_room(Draft& draft, const Node& node) const {
    return draft.words + 2 * words_for(node) + words_for_loops <=
               graph_.target.argument_bytes / 8 &&
           draft.kernel().terms.size() < most_terms;
  }

  // The axes of the kernel along which a use does not move, or nothing if it moves with a gather.
  static std::optional<std::vector<VariableId>> idle_axes(const Use& use) {
    const FusedKernel& kernel = use.draft->kernel();
    std::vector<VariableId> idle;
    for (VariableId id = 0; id < kernel.variables.size(); ++id) {
      const bool moves = std::any_of(use.at.begin(), use.at.end(),
                                     [&](const Affine& each) { return each.step(id) != 0; });
      if (moves && kernel.variables[id].term) return std::nullopt;
      if (!moves && id < kernel.shape.size() && kernel.shape[id] != 1) idle.push_back(id);
    }
    return idle;
  }

  Shape reduced_extents(const Node& node) const {
    Shape extents;
    for (const std::size_t axis : node.as<Reduce>()->axes) {
      const std::int64_t extent = graph_[node.operands[0]].shape[axis];
      if (extent != 1) extents.push_back(extent);
    }
    return extents;
  }

  // Whether the group can run this reduction as its row, once for each point of its other axes.
  bool suits_row(const Node& node, const Use& use) const {
    const FusedKernel& kernel = use.draft->kernel();
    const Reduce& reduce = *node.as<Reduce>();
    const auto idle = idle_axes(use);
    const auto moves_in_loop = [&](const Affine& at) {
      return at.steps.size() > kernel.shape.size();
    };
    if (!idle || std::any_of(use.at.begin(), use.at.end(), moves_in_loop)) return false;
    if (reduce.part_size != 0 && use.at != View::identity(kernel.shape).sources) return false;
    // Lanes would cost more than they save on a few elements.
    const bool is_tiny = count_of(reduced_extents(node)) <= 8 && node.size() >= 1 << 16;
    if (!kernel.row && idle->empty()) return !is_tiny || !suits_serial_loop(node, use);

    const std::vector<VariableId>& variables = kernel.row ? kernel.row->variables : *idle;
    Shape extents;
    for (const VariableId id : variables) extents.push_back(kernel.variables[id].extent);
    if (extents != reduced_extents(node)) return false;
    if (!kernel.row) return true;
    const bool row_is_stored = variables[0] < kernel.shape.size();
    return *idle == (row_is_stored ? variables : std::vector<VariableId>{}) &&
           kernel.row->part_size == reduce.part_size &&
           kernel.row->along_memory == reduce.along_memory;
  }

  bool suits_serial_loop(const Node& node, const Use& use) const {
    const FusedKernel& kernel = use.draft->kernel();
    const auto idle = idle_axes(use);
    return idle && idle->empty() && node.as<Reduce>()->part_size == 0 &&
           kernel.serial_loops.size() < most_serial_loops &&
           count_of(reduced_extents(node)) <= longest_serial_loop;
  }

  bool can_reduce(const Node& node, const Use& use) const {
    return suits_row(node, use) || suits_serial_loop(node, use);
  }

  bool is_computed_in_place(NodeId id) const {
    const Node& node = graph_[id];
    const NodeFacts& facts = facts_[id];
    const bool fits = std::all_of(facts.uses.begin(), facts.uses.end(),
                                  [&](const Use& use) { return has_room(*use.draft, node); });
    if (facts.stored_by || !fits) return false;
    if (node.as<Reduce>() != nullptr) {
      return facts.uses.size() == 1 && can_reduce(node, facts.uses[0]);
    }
    for (const Use& use : facts.uses) {
      const auto idle = idle_axes(use);
      if (!idle || idle->empty()) continue;
      // What follows a reduction that is stored anyway is better stored in its place.
      if (facts.reduction ? facts.uses.size() > 1 || !suits_row(graph_[*facts.reduction], use)
                          : facts.cost > most_broadcast_cost) {
        return false;
      }
    }
    // Storing a broadcast would take far more memory than all that it is made of.
    const bool is_swollen = node.size() / 8 > facts.read && facts.cost <= 2 * most_repeated_cost;
    const auto repeats = static_cast<std::int64_t>(facts.uses.size() - 1);
    return facts.uses.size() <= most_repeats &&
           (is_swollen || repeats * facts.cost <= most_repeated_cost);
  }

  void visit(NodeId id) {
    const Node& node = graph_[id];
    NodeFacts& facts = facts_[id];
    if (facts.uses.empty() && !facts.stored_by) return;
    if (node.as<Scatter>() || node.as<Routine>() || node.as<Indices>() || node.as<Empty>()) {
      for (const Use& use : facts.uses) load(id, use);
      return stand_alone(id, *facts.stored_by);
    }
    if (node.as<Load>() != nullptr) {
      for (const Use& use : facts.uses) load(id, use);
      return;
    }
    const bool is_free = node.as<Scalar>() || node.as<Iota>();
    if ((is_free && !facts.stored_by) || is_computed_in_place(id)) {
      for (const Use& use : facts.uses) compute(node, use);
    } else {
      store(id);
    }
  }

  void load(NodeId id, const Use& use) {
    const Placed source = placed(id);
    Term& term = use.draft->kernel().terms[use.term];
    term.is = Term::Is::load;
    term.buffer = source.buffer;
    term.place = source.layout.place.after(use.at);
    require_stored(id, use.draft->stage + 1);
  }

  Draft& new_kernel(int stage, const Shape& shape) {
    FusedKernel kernel{shape, {}};
    for (const std::int64_t extent : shape) kernel.variables.push_back({extent});
    return drafts_.emplace_back(Draft{stage, std::move(kernel)});
  }

  // The kernel that is to store a node: one that uses it, one of its shape and stage, or a new one.
  Draft& kernel_to_store(NodeId id, const Coordinates& own) {
    const Node& node = graph_[id];
    const NodeFacts& facts = facts_[id];
    const auto can_join = [&](Draft& draft) {
      return draft.kernel().shape == node.shape && has_room(draft, node) &&
             draft.kernel().stores[0].update == Update::set && !draft.kernel().stores[0].index &&
             (!node.as<Reduce>() || can_reduce(node, {&draft, 0, own}));
    };
    int stage = facts.stored_by.value_or(0);
    for (const Use& use : facts.uses) stage = std::max(stage, use.draft->stage);
    const auto is_earliest = [&](const Use& use) { return use.draft->stage == stage; };
    const auto first = std::find_if(facts.uses.begin(), facts.uses.end(), is_earliest);
    if (first != facts.uses.end()) {
      const bool is_alone = std::none_of(first + 1, facts.uses.end(), is_earliest);
      if (is_alone && first->at == own && can_join(*first->draft)) return *first->draft;
      ++stage;
    }
    Draft*& open = open_kernels_[{stage, node.shape}];
    if (open == nullptr || !can_join(*open)) open = &new_kernel(stage, node.shape);
    return *open;
  }

  void store(NodeId id) {
    const Node& node = graph_[id];
    const Coordinates own = View::identity(node.shape).sources;
    Draft& draft = kernel_to_store(id, own);
    const TermId value = demand(draft, id, own);
    const Placed target = placed(id);
    draft.kernel().stores.push_back({target.buffer, target.layout.place.after(own), value});
    draft.words += words_for(node);
    for (const Use& use : facts_[id].uses) {
      use.draft == &draft ? compute(node, use) : load(id, use);
    }
  }

  void stand_alone(NodeId id, int stage) {
    const Node& node = graph_[id];
    if (node.as<Indices>() != nullptr) {
      indices_[node.operands[0]] = buffer_of(id);
      require_stored(node.operands[0], stage);
    } else if (const Routine* routine = node.as<Routine>()) {
      RoutineCall call{*routine, {}, {placed(id)}};
      if (routine->row->gives_indices) {
        const auto [entry, is_unused] = indices_.try_emplace(id, fused_.buffers.size());
        if (is_unused) fused_.buffers.push_back({ElementType::int64, node.size()});
        call.results.push_back({entry->second, call.results[0].layout});
      }
      for (const NodeId operand : node.operands) {
        call.operands.push_back(placed(operand));
        require_stored(operand, stage + 1);
      }
      drafts_.push_back({stage, std::move(call)});
    } else if (const Scatter* scatter = node.as<Scatter>()) {
      add_scatter(id, *scatter, stage);
    }
  }

  void add_scatter(NodeId id, const Scatter& scatter, int stage) {
    const Node& node = graph_[id];
    const Shape& shape = graph_[node.operands[1]].shape;
    Draft& draft = new_kernel(stage, shape);
    Coordinates at = View::identity(shape).sources;
    const TermId index = demand(draft, node.operands[1], at);
    const TermId value = demand(draft, node.operands[2], at);
    at[scatter.axis] = add_variable(draft, {node.shape[scatter.axis], index});
    const Placed target = placed(id);
    draft.kernel().stores.push_back(
        {target.buffer, target.layout.place.after(at), value, scatter.update, index});
    facts_[node.operands[0]].buffer = target.buffer;
    require_stored(node.operands[0], stage + 1);
  }

  // Makes the use's term from its node's operands, which thereby get uses of their own.
  void compute(const Node& node, const Use& use) {
    Draft& draft = *use.draft;
    Term term{.type = node.type, .node = &node, .place = node.place.after(use.at)};
    Coordinates at = use.at;
    std::span<const NodeId> operands = node.operands;
    if (node.as<Scalar>() != nullptr) {
      term.is = Term::Is::scalar;
    } else if (node.as<Iota>() != nullptr) {
      term.is = Term::Is::index;
    } else if (node.as<Random>() != nullptr) {
      term.is = Term::Is::random;
      at.clear();
    } else {
      draft.words -= words_for(node);
      if (node.as<Apply>() != nullptr) {
        term.is = Term::Is::apply;
      } else if (node.as<Reduce>() != nullptr) {
        term.is = Term::Is::reduce;
        at = enter_reduction(node, use, term);
      } else if (const Gather* gather = node.as<Gather>()) {
        const TermId index = demand(draft, operands[1], at);
        operands = operands.first(1);
        at[gather->axis] = add_variable(draft, {graph_[operands[0]].shape[gather->axis], index});
        // The index is checked even where the axis has one element, and so no use for it.
        term.operands.push_back(index);
      } else {
        at = bounded_coordinates(node, use);
      }
    }
    for (const NodeId operand : operands) term.operands.push_back(demand(draft, operand, at));
    draft.kernel().terms[use.term] = std::move(term);
  }

  Coordinates bounded_coordinates(const Node& node, const Use& use) {
    const Viewed& view = *node.as<Viewed>();
    const Shape& shape = graph_[node.operands[0]].shape;
    Coordinates at;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
      Affine place = view.sources[axis].after(use.at);
      const Interval reach = interval_of(place, extents_of(use.draft->kernel()));
      if (reach.least < 0 || reach.greatest >= shape[axis]) {
        const TermId index = add_term(*use.draft, {.is = Term::Is::index,
                                                   .type = ElementType::int64,
                                                   .place = place,
                                                   .boundary = view.boundary,
                                                   .extent = shape[axis]});
        use.draft->words += 2 + node.shape.size();
        place = add_variable(*use.draft, {shape[axis], index});
      }
      at.push_back(std::move(place));
    }
    return at;
  }

  // The coordinates of a reduction's operand, in the loop that it gets.
  Coordinates enter_reduction(const Node& node, const Use& use, Term& term) {
    FusedKernel& kernel = use.draft->kernel();
    const Reduce& reduce = *node.as<Reduce>();
    const auto new_loop = [&] {
      std::vector<VariableId> variables;
      for (const std::int64_t extent : reduced_extents(node)) {
        variables.push_back(kernel.variables.size());
        kernel.variables.push_back({extent});
      }
      return variables;
    };
    if (!suits_row(node, use)) {
      term.serial_loop = kernel.serial_loops.size();
      kernel.serial_loops.push_back(new_loop());
    } else if (!kernel.row) {
      const std::vector<VariableId> idle = idle_axes(use).value_or(std::vector<VariableId>{});
      kernel.row = {idle.empty() ? new_loop() : idle, reduce.along_memory, reduce.part_size,
                    reduce.part_size != 0 ? use.at.back() : Affine{}};
    }
    auto counter = (term.serial_loop ? kernel.serial_loops.back() : kernel.row->variables).begin();
    auto kept = use.at.begin();
    Coordinates at;
    const Shape& shape = graph_[node.operands[0]].shape;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
      const bool is_reduced = std::count(reduce.axes.begin(), reduce.axes.end(), axis) != 0;
      at.push_back(!is_reduced ? *kept++ : shape[axis] == 1 ? Affine{} : coordinate(*counter++));
    }
    return at;
  }

  const Graph& graph_;
  std::vector<NodeFacts> facts_;
  std::deque<Draft> drafts_;
  std::map<std::tuple<const Draft*, NodeId, Coordinates>, TermId> terms_;
  std::map<std::pair<int, Shape>, Draft*> open_kernels_;
  std::map<NodeId, BufferId> indices_;  // The second result of each routine.
  Fused fused_;
};

}  // namespace

Shape extents_of(const FusedKernel& kernel) {
  Shape extents;
  for (const Variable& variable : kernel.variables) extents.push_back(variable.extent);
  return extents;
}

std::int64_t elements_loaded(const FusedKernel& kernel, const Term& load, const Buffer& buffer) {
  double points = 1;
  for (VariableId id = 0; id < load.place.steps.size(); ++id) {
    if (load.place.steps[id] != 0) points *= static_cast<double>(kernel.variables[id].extent);
  }
  return static_cast<std::int64_t>(std::min(points, static_cast<double>(buffer.size)));
}

Fused fuse(const Graph& graph) { return Fuser(graph).run(); }

}  // namespace thc::array
