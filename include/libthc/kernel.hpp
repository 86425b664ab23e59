// Typed kernels in C++17, over libthc/builder.h and libthc/kernel.h, which hold the contracts.
//
//   libthc::Builder b("saxpy");
//   const auto a = b.parameter(THC_FLOAT32);
//   const auto x = b.input({THC_FLOAT32, 1}), y = b.input({THC_FLOAT32, 1});
//   b.output({THC_FLOAT32, 1}).write(a * x.read() + y.read());
//   b.finish().launch({{{xs, {n}}, {ys, {n}}}, {{ys, {n}}}, {2.0f}});
//
// Misuse throws libthc::Error at once, and names the line where it can. The folder and the
// namespace called `detail` may change in any release: include only this file.
#ifndef LIBTHC_KERNEL_HPP_INCLUDED
#define LIBTHC_KERNEL_HPP_INCLUDED

#include "detail/kernel_launch.hpp"
#include "detail/kernel_values.hpp"

namespace libthc {

// What a field is: FieldType(THC_FLOAT32, 2, {3}) has a 3-vector at each row and column.
struct FieldType : thc_field {
  FieldType(thc_element_type stored, int grid_axes, std::initializer_list<int> point_shape = {})
      : thc_field{sizeof(thc_field), stored, THC_FIELD_FORM_REAL, 0, grid_axes, 0, {}, {}} {
    for (const int extent : point_shape) {
      if (order < 2) shape[order] = extent;
      ++order;
    }
  }

  static FieldType colour() {
    return FieldType(THC_UINT8, 2).with(&thc_field::form, THC_FIELD_FORM_COLOUR);
  }
  FieldType complex() const { return with(&thc_field::form, THC_FIELD_FORM_COMPLEX); }
  FieldType interleaved() const { return with(&thc_field::flags, THC_FIELD_INTERLEAVED); }
  // One extent for each axis; 0 leaves it to the launch.
  FieldType fixed(std::int64_t first, std::int64_t second = 0, std::int64_t third = 0) const {
    FieldType copy = *this;
    copy.extents[0] = first;
    copy.extents[1] = second;
    copy.extents[2] = third;
    return copy;
  }

 private:
  FieldType with(std::int32_t thc_field::*member, std::int32_t value) const {
    FieldType copy = *this;
    copy.*member = value;
    return copy;
  }
};

// With no indices, an access is to the thread's own point.
class Field : public Node {
 public:
  using Node::Node;

  Value read(const Operands& indices = {}, const char* file = __builtin_FILE(),
             int line = __builtin_LINE()) const {
    thc_builder_set_source_position(builder(), file, line);
    return read_part(indices, nullptr);
  }
  Value read_element(const Operand& element, const Operands& indices = {}) const {
    return read_part(indices, &element);
  }
  void write(const Operand& value, const Operands& indices = {}) const {
    write(value, indices, nullptr);
  }
  void write_element(const Operand& value, const Operand& element,
                     const Operands& indices = {}) const {
    write(value, indices, &element);
  }
  // Places in an output, to point at.
  Place at(const Operands& indices = {}) const { return at(indices, nullptr); }
  Place element_at(const Operand& element, const Operands& indices = {}) const {
    return at(indices, &element);
  }
  Value extent(thc_axis axis, thc_element_type kind = THC_INT32) const {
    return {builder(), thc_builder_field_extent(builder(), id(), axis, kind)};
  }

 private:
  thc_node id_of(const Operand* element) const {
    return element ? detail::id_in(builder(), *element) : 0;
  }
  Value read_part(const Operands& indices, const Operand* element) const {
    const detail::Ids at(builder(), indices);
    return {builder(), thc_builder_read(builder(), id(), at.data(), at.count(), id_of(element))};
  }
  void write(const Operand& value, const Operands& indices, const Operand* element) const {
    const detail::Ids at(builder(), indices);
    detail::recorded(builder(), thc_builder_write(builder(), id(), at.data(), at.count(),
                                                  id_of(element), detail::id_in(builder(), value)));
  }
  Place at(const Operands& indices, const Operand* element) const {
    const detail::Ids at(builder(), indices);
    return {builder(),
            thc_builder_output_element(builder(), id(), at.data(), at.count(), id_of(element))};
  }
};

// It must outlive its nodes. Bodies and steps are functions of no arguments. A condition is a
// value, or a function that gives one, which runs with each test. A loop needs the function.
class Builder {
 public:
  explicit Builder(const char* name = nullptr) { libthc::check(thc_builder_new(name, &builder_)); }
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;
  ~Builder() { thc_builder_release(builder_); }

  thc_builder* get() const { return builder_; }

  Kernel finish() {
    thc_kernel* kernel = nullptr;
    libthc::check(thc_builder_finish(builder_, &kernel));
    return Kernel(kernel);
  }

  Field input(const FieldType& type) { return {builder_, thc_builder_input(builder_, &type)}; }
  Field output(const FieldType& type) { return {builder_, thc_builder_output(builder_, &type)}; }
  Value parameter(Type type) {
    return {builder_, thc_builder_parameter(builder_, type.kind, type.width)};
  }
  void variant(const char* name) { done(thc_builder_variant(builder_, name)); }
  // A field, or extents.
  void global_threads(const Operands& grid, int elements = 0) {
    const detail::Ids ids(builder_, grid);
    done(thc_builder_global_threads(builder_, ids.data(), ids.count(), elements));
  }
  void local_threads(int rows, int columns) {
    done(thc_builder_local_threads(builder_, rows, columns));
  }

  // A C++ number serves wherever a value is wanted. These make literals of a given type.
  Value literal(const Operand& number) {
    return {builder_, detail::id_in(builder_, number.typed())};
  }
  Value integer(thc_element_type kind, std::int64_t value) {
    return {builder_, thc_builder_integer(builder_, kind, value)};
  }
  Value real(thc_element_type kind, double value) {
    return {builder_, thc_builder_real(builder_, kind, value)};
  }
  // An operator, a built-in or an atomic.
  Value call(const char* name, const Operands& operands) {
    return detail::apply(builder_, name, operands);
  }
  Value vector(Type type, const Operands& parts) {
    const detail::Ids ids(builder_, parts);
    return {builder_, thc_builder_vector(builder_, type.kind, type.width, ids.data(), ids.count())};
  }

  Value index(thc_index which, thc_axis axis = THC_AXIS_COLUMN, thc_element_type kind = THC_INT32) {
    return {builder_, thc_builder_index(builder_, which, axis, kind)};
  }
  Value layer() { return index(THC_INDEX_POSITION, THC_AXIS_LAYER); }
  Value row() { return index(THC_INDEX_POSITION, THC_AXIS_ROW); }
  Value column() { return index(THC_INDEX_POSITION); }
  Value layers() { return index(THC_INDEX_EXTENT, THC_AXIS_LAYER); }
  Value rows() { return index(THC_INDEX_EXTENT, THC_AXIS_ROW); }
  Value columns() { return index(THC_INDEX_EXTENT); }
  Value local_row() { return index(THC_INDEX_LOCAL_POSITION, THC_AXIS_ROW); }
  Value local_column() { return index(THC_INDEX_LOCAL_POSITION); }
  Value local_rows() { return index(THC_INDEX_LOCAL_EXTENT, THC_AXIS_ROW); }
  Value local_columns() { return index(THC_INDEX_LOCAL_EXTENT); }
  Value group_layer() { return index(THC_INDEX_GROUP, THC_AXIS_LAYER); }
  Value group_row() { return index(THC_INDEX_GROUP, THC_AXIS_ROW); }
  Value group_column() { return index(THC_INDEX_GROUP); }
  Value tensor_element() { return index(THC_INDEX_ELEMENT); }
  Value tensor_elements() { return index(THC_INDEX_ELEMENT_COUNT); }

  Place variable(Type type, thc_variable_flags flags = 0) {
    return declare<Place>(type, {}, flags);
  }
  Place variable(const Field& like, thc_field_part part, thc_variable_flags flags = 0) {
    return declare<Place>(like, part, {}, flags);
  }
  // A variable of this value's type, which starts with it.
  Place variable_from(const Operand& value) {
    const Value first = literal(value);
    const Place place = variable(first.type());
    place = first;
    return place;
  }
  Array array(Type type, const Operands& extents, thc_variable_flags flags = 0) {
    return declare<Array>(type, extents, flags);
  }
  Array array(const Field& like, thc_field_part part, const Operands& extents,
              thc_variable_flags flags = 0) {
    return declare<Array>(like, part, extents, flags);
  }
  // The values are of exactly that kind, and a half is given as its bits.
  template <class Scalar>
  Array constant_array(Type type, const Operands& extents, const std::vector<Scalar>& values) {
    if (std::is_arithmetic_v<Scalar> &&
        std::is_floating_point_v<Scalar> != detail::is_real(type.kind)) {
      throw Error(THC_ERROR_INVALID_ARGUMENT,
                  detail::is_real(type.kind)
                      ? "a constant array needs floating values, not integers"
                      : "a constant array needs integers, not floating values");
    }
    const detail::Ids ids(builder_, extents);
    const auto bytes = static_cast<std::int64_t>(values.size() * sizeof(Scalar));
    return {builder_, thc_builder_constant_array(builder_, type.kind, type.width, ids.data(),
                                                 ids.count(), values.data(), bytes)};
  }

  template <class Body>
  Builder& if_(const Operand& condition, const Body& body) {
    return tested(THC_BLOCK_IF, condition, body);
  }
  template <class Condition, class Body, class = std::invoke_result_t<const Condition&>>
  Builder& if_(const Condition& condition, const Body& body) {
    return tested(THC_BLOCK_IF, condition, body);
  }
  template <class Condition, class Body>
  Builder& else_if(const Condition& condition, const Body& body) {
    return tested(THC_BLOCK_ELSE_IF, condition, body);
  }
  template <class Body>
  void else_(const Body& body) {
    enclose(THC_BLOCK_ELSE, body);
  }
  template <class Body>
  void block(const Body& body) {
    enclose(THC_BLOCK_SCOPE, body);
  }
  template <class Condition, class Body>
  void while_(const Condition& condition, const Body& body) {
    tested(THC_BLOCK_LOOP, condition, body);
  }
  // Assign the first value before it.
  template <class Condition, class Step, class Body>
  void for_(const Condition& condition, const Step& step, const Body& body) {
    while_(condition, [&] {
      enclose(THC_BLOCK_STEP, step);
      body();
    });
  }
  // Gives `body` a counter of `first`'s type, from that up to but not including `end`.
  template <class Body>
  void for_range(const Operand& first, const Operand& end, const Body& body) {
    const Place counter = variable_from(first);
    for_([&] { return counter < end; }, [&] { counter += 1; }, [&] { body(Value(counter)); });
  }
  // Gives `body` the number of each element of a point.
  template <class Body>
  void for_each_element(int elements, const Body& body) {
    done(thc_builder_begin_element_loop(builder_, elements));
    body(tensor_element());
    done(thc_builder_end(builder_));
  }
  void break_() { done(thc_builder_command(builder_, THC_COMMAND_BREAK)); }
  void continue_() { done(thc_builder_command(builder_, THC_COMMAND_CONTINUE)); }
  void sync_local() { done(thc_builder_command(builder_, THC_COMMAND_SYNC_LOCAL)); }
  void sync_global() { done(thc_builder_command(builder_, THC_COMMAND_SYNC_GLOBAL)); }
  // For a body that is meant to do nothing.
  void pass() { done(thc_builder_command(builder_, THC_COMMAND_PASS)); }
  void debug() { done(thc_builder_command(builder_, THC_COMMAND_DEBUG)); }

 private:
  void done(std::int32_t success) { detail::recorded(builder_, success); }
  void test(const Operand& condition) {
    done(thc_builder_test(builder_, detail::id_in(builder_, condition)));
  }

  template <class Result>
  Result declare(Type type, const Operands& extents, thc_variable_flags flags) {
    const detail::Ids ids(builder_, extents);
    return {builder_,
            thc_builder_variable(builder_, type.kind, type.width, ids.data(), ids.count(), flags)};
  }
  template <class Result>
  Result declare(const Field& like, thc_field_part part, const Operands& extents,
                 thc_variable_flags flags) {
    const detail::Ids ids(builder_, extents);
    return {builder_,
            thc_builder_field_variable(builder_, like.id(), part, ids.data(), ids.count(), flags)};
  }

  template <class Body>
  void enclose(thc_block kind, const Body& body) {
    done(thc_builder_begin(builder_, kind));
    body();
    done(thc_builder_end(builder_));
  }
  template <class Condition, class Body>
  Builder& tested(thc_block kind, const Condition& condition, const Body& body) {
    enclose(kind, [&] {
      if constexpr (std::is_same_v<Condition, Operand>) {
        test(condition);
      } else if constexpr (std::is_convertible_v<Condition, Operand>) {
        test(Operand(condition, nullptr));
      } else {
        test(Operand(condition(), nullptr));
      }
      body();
    });
    return *this;
  }

  thc_builder* builder_ = nullptr;
};

}  // namespace libthc

#endif
