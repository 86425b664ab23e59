// The source of the path that moves packs: see Note [Packs].
#include "base/text.hpp"
#include "kernel/emit/statements.hpp"

namespace thc::kernel::emit {
namespace {

class PackWriter {
 public:
  PackWriter(Prelude& prelude, const Program& program, const Packing& packing, int work_axes)
      : prelude_(prelude), points_(packing.points), work_axes_(work_axes) {
    for (const PackedField& packed : packing.fields) add(program.fields[packed.id], packed);
  }

  // Declares each field's array, such as in0_pack, and fills those of the inputs.
  std::string loads() const {
    if (!may_broadcast_) return pieces_ + loads_ + arrays_;
    // The launch keeps the packs under 2^32, since a wider division is slow.
    std::string place =
        text("row = (uint)pack / (uint)packs_in_row;\ncolumn = (pack - row * packs_in_row) * {};\n",
             points_);
    if (work_axes_ == max_axes) place += "layer = (uint)row / (uint)rows;\nrow -= layer * rows;\n";
    return text("{}if (packs_in_row == 0) {{\n{}}} else {{\n{}{}}}\n{}", pieces_, loads_, place,
                broadcast_loads_, arrays_);
  }
  const std::string& stores() const { return stores_; }

 private:
  // A field's pack moves in one or more pieces, each of which is one access.
  void add(const Field& field, const PackedField& packed) {
    const std::string name = field_name(field);
    const Type type = stored_as({field.kind(), packed.width});
    const int count = points_ * field.components();
    const int pieces_in_plane = (field.interleaved ? count : points_) / type.width;
    std::vector<std::string> loaded;
    may_broadcast_ |= packed.may_broadcast;
    for (int piece = 0; piece < count / type.width; ++piece) {
      const Code start = plus({name}, times(number(piece / pieces_in_plane), points_in(field)));
      const std::string memory =
          piece_at(field, type, start,
                   plus(times({"pack"}, number(pieces_in_plane)), number(piece % pieces_in_plane)));
      const Code value{text("{}_{}", name, piece), type};
      Codes lanes;
      for (int i = 0; i < type.width; ++i) {
        lanes.push_back({text("{}_pack[{}]", name, piece * type.width + i), type.lane()});
        loaded.push_back(lane_of(value, i).text);
      }
      if (field.is_output) {
        stores_ += text("{} = {};\n", memory, prelude_.vector(type, lanes).text);
        continue;
      }
      pieces_ += text("{} {};\n", prelude_.type(type), value.text);
      loads_ += text("{} = {};\n", value.text, memory);
      broadcast_loads_ += text("{} = {};\n", value.text,
                               packed.may_broadcast ? broadcast_piece(field, type, piece) : memory);
    }
    const std::string array = text("{} {}_pack[{}]", prelude_.type(type.lane()), name, count);
    arrays_ +=
        field.is_output ? array + ";\n" : text("const {} = {{{}}};\n", array, joined(loaded, ", "));
  }

  std::string piece_at(const Field& field, Type type, const Code& start, const Code& index) {
    return text("(({}){})[{}]", pointer_to(prelude_, field, type.width),
                operand(start, Binding::prefix), index.text);
  }

  // A field of one column gives the same scalar for the whole pack.
  std::string broadcast_piece(const Field& field, Type type, int piece) {
    Codes indices;
    for (int axis = max_axes - field.axes; axis < column_axis; ++axis) {
      indices.push_back({text("({} == 1 ? 0 : {})", extent_of(field, axis).text, axis_name(axis))});
    }
    indices.push_back(number(0));
    const Code row_start = plus({field_name(field)}, point_number(field, indices));
    const Code scalar = prefixed("*", row_start, type.lane());
    return text("{} == 1 ? {} : {}", extent_of(field, column_axis).text,
                broadcast(prelude_, scalar, type.width).text,
                piece_at(field, type, plus(row_start, {"column"}), number(piece)));
  }

  Prelude& prelude_;
  int points_;
  int work_axes_;
  bool may_broadcast_ = false;
  std::string pieces_;
  std::string loads_;
  std::string broadcast_loads_;
  std::string arrays_;
  std::string stores_;
};

}  // namespace

std::string pointer_to(Prelude& prelude, const Field& field, int width) {
  return text("{}{}{}*", prelude.language().global, field.is_output ? "" : "const ",
              prelude.type(stored_as({field.kind(), width})));
}

std::string packed_path(Prelude& prelude, const Program& program, const Variant& variant,
                        const OwnPoints& own, const Packing& packing) {
  const int axes = variant.threading.axes;
  const PackWriter packs(prelude, program, packing, axes);
  const std::string body =
      StatementWriter(prelude, program, variant, own, &packing).write(variant.body);
  std::string remaining = text("column = packs * {} + (pack - packs);\n", packing.points);
  if (axes > 1) remaining += "row = column / columns;\ncolumn %= columns;\n";
  if (axes > 2) remaining += "layer = row / rows;\nrow %= rows;\n";
  return text(
      "if (packs != 0) {{\nconst {} pack = {};\nif (pack < packs) {{\n{}#pragma unroll\n"
      "for (int k = 0; k < {}; ++k) {{\n{}}}\n{}return;\n}}\n{}}}\n",
      prelude.type(long_type),
      axes > 1 ? "(group_column * local_rows + local_row) * local_columns + local_column"
               : "column",
      packs.loads(), packing.points, body, packs.stores(), remaining);
}

}  // namespace thc::kernel::emit
