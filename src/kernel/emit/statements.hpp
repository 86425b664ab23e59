#pragma once

#include "kernel/emit/expressions.hpp"
#include "kernel/emit/packing.hpp"
#include "kernel/ir/program.hpp"

namespace thc::kernel::emit {

// The number of a point, and the tests that it must pass.
struct Point {
  Code number = emit::number(0);
  std::vector<std::string> tests{};
};

// `indices` has one for each axis of the field, the last for columns.
Code point_number(const Field& field, const Codes& indices);
Code points_in(const Field& field);

// For each field, the thread's own point.
struct OwnPoints {
  std::vector<Point> read;
  std::vector<Point> written;
};

// "global const float4*".
std::string pointer_to(Prelude& prelude, const Field& field, int width);
// The lines with which a kernel begins if it has a packing: see Note [Packs].
std::string packed_path(Prelude& prelude, const Program& program, const Variant& variant,
                        const OwnPoints& own, const Packing& packing);

// Writes lines, which `laid_out` indents.
class StatementWriter {
 public:
  // With a packing, its fields are reached through arrays such as in0_pack, at point `k`.
  StatementWriter(Prelude& prelude, const Program& program, const Variant& variant,
                  const OwnPoints& own, const Packing* packing);

  std::string write(const Block& block) &&;

 private:
  struct Target {
    Codes lanes;
    std::string test;  // Empty if it is surely in bounds.
  };

  void line(const std::string& content) { out_ += content + '\n'; }
  void add(const Block& block);
  void add(const Declare& declare);
  void add(const Define& define) { add_result(define.result, code_(define.value).text); }
  void add(const Assign& assign) { line(assignment(assign) + ';'); }
  void add(const Read& read);
  void add(const Write& write);
  void add(const Atomic& atomic);
  void add(const Shuffle& shuffle);
  void add(const Ballot& ballot);
  void add(const RequireIndex& required);
  void add(const If& choice);
  void add(const Loop& loop, const std::string& start = "");
  void add(const Scope& scope);
  void add(const Break& /*unused*/) { line("break;"); }
  void add(const Continue& /*unused*/) { line("continue;"); }
  void add(const Barrier& barrier);
  void add_result(VariableId result, const std::string& value);
  bool add_as_one(const Statement& first, const Statement& second);

  std::string assignment(const Assign& assign);
  std::string assignment(const Code& place, bool is_volatile, Lanes lanes, const Code& value);
  // A name for the value, declared here unless it is one.
  Code named(const Code& value, const char* prefix);
  Code bounded_index(ExpressionId id, const Code& extent, Point& point);
  Target locate(const Access& access, int width, bool writing);
  Code address_of(const Access& consecutive);

  Prelude& prelude_;
  const Program& program_;
  const Variant& variant_;
  const OwnPoints& own_;
  const Packing* packing_;
  ExpressionWriter code_;
  std::string out_;
  int names_ = 0;
};

}  // namespace thc::kernel::emit
