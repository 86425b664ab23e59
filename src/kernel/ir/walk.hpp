#pragma once

#include <type_traits>

#include "kernel/ir/statement.hpp"

// The parts of a statement, for passes that treat all statements alike. Each function takes const
// statements too.
namespace thc::kernel {

template <class Given, class... Wanted>
concept OneOf = (std::is_same_v<std::remove_cvref_t<Given>, Wanted> || ...);

// Visits the ids of the expressions that a statement evaluates. Conditions are left out, since they
// follow their heads.
template <OneOf<Statement> Visited, class Visitor>
void for_each_operand(Visited& statement, const Visitor& visit) {
  const auto if_present = [&](auto& id) {
    if (id != no_id) visit(id);
  };
  const auto indices_of = [&](auto& target) {
    for (auto& index : target.indices) visit(index);
    if constexpr (OneOf<decltype(target), Access>) if_present(target.element);
  };
  std::visit(
      [&](auto& is) {
        using Is = decltype(is);
        if constexpr (OneOf<Is, Assign>) indices_of(is.place);
        if constexpr (OneOf<Is, Read, Write>) indices_of(is.access);
        if constexpr (OneOf<Is, Atomic>) {
          std::visit(indices_of, is.target);
          if_present(is.expected);
        }
        if constexpr (OneOf<Is, Define, Assign, Write, Atomic, Shuffle>) visit(is.value);
        if constexpr (OneOf<Is, Shuffle>) visit(is.lane);
        if constexpr (OneOf<Is, Ballot>) visit(is.condition);
        if constexpr (OneOf<Is, RequireIndex>) {
          visit(is.index);
          visit(is.extent);
        }
      },
      statement.is);
}

// Visits the blocks that a statement holds, in the order in which they run.
template <OneOf<Statement> Visited, class Visitor>
void for_each_block(Visited& statement, const Visitor& visit) {
  if (auto* choice = std::get_if<If>(&statement.is)) {
    for (auto& branch : choice->branches) {
      visit(branch.head);
      visit(branch.body);
    }
    visit(choice->otherwise);
  } else if (auto* loop = std::get_if<Loop>(&statement.is)) {
    visit(loop->head);
    visit(loop->body);
    visit(loop->step);
  } else if (auto* scope = std::get_if<Scope>(&statement.is)) {
    visit(scope->body);
  }
}

// The variable or element that an Assign or an Atomic changes. Null for anything else.
template <OneOf<Statement> Visited>
auto* changed_place(Visited& statement) {
  if (auto* assign = std::get_if<Assign>(&statement.is)) return &assign->place;
  auto* atomic = std::get_if<Atomic>(&statement.is);
  return std::get_if<Place>(atomic != nullptr ? &atomic->target : nullptr);
}

}  // namespace thc::kernel
