/* Generated from abi/native/builder.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Records a typed kernel, and checks it as it goes.
 *
 * Calls that record return a node, or 1 if they make none, and return 0 if they fail. The first
 * failure sticks: later calls do nothing, and thc_builder_check and thc_builder_finish report
 * it. So a program need only check at the end. With a NULL builder they return 0.
 *
 * A type is a kind, which is any element type but THC_BOOL and THC_BFLOAT16, and a width of 1,
 * 2, 3, 4, 8 or 16. A list of nodes may be NULL if its count is 0.
 *
 * A value keeps what it had where it was made, and is computed once however often it is used.
 * If it was made from a variable or a read, it can be used until the end of the block it was
 * made in. A place gives what it holds each time that it is passed to a call.
 */

#ifndef LIBTHC_BUILDER_H_INCLUDED
#define LIBTHC_BUILDER_H_INCLUDED

#include "kernel.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A kernel in the making. One thread at a time may use it. */
typedef struct thc_builder thc_builder;

/** Names a field, an array, a value, a place or a pointer, which its builder owns. 0 is none. */
typedef int64_t thc_node;

typedef int32_t thc_field_form;
enum {
  THC_FIELD_FORM_REAL = 0,
  /** Each element is two lanes of a floating kind. If planar, all real parts come first. */
  THC_FIELD_FORM_COMPLEX = 1,
  /**
   * RGBA bytes on 2 axes, with order 0, read and written as float4 from 0 to 1. Alpha is
   * written as 1.
   */
  THC_FIELD_FORM_COLOUR = 2,
};

typedef int32_t thc_field_flags;
enum {
  /** A point's elements lie together. Otherwise each element has a plane of its own. */
  THC_FIELD_INTERLEAVED = 1,
};

/**
 * A grid with a scalar, a vector or a matrix at each point. Its entries are the point's
 * elements.
 */
typedef struct thc_field {
  uint32_t struct_size;
  /** The storage's. THC_BOOL is read as a uchar of 0 or 1, and THC_BFLOAT16 as a float. */
  thc_element_type type;
  thc_field_form form;
  thc_field_flags flags;
  /** 0 to 3, of layers, rows and columns; the leading ones drop first. */
  int32_t axes;
  /** 0 for a scalar at each point, 1 for a vector and 2 for a matrix. */
  int32_t order;
  /** The extents of that vector or matrix. Only the first `order` entries are used. */
  int32_t shape[2];
  /** The grid's extents. Only the first `axes` entries are used, and 0 leaves one to the launch. */
  int64_t extents[3];
} thc_field;

typedef int32_t thc_axis;
enum {
  THC_AXIS_LAYER = 0,
  THC_AXIS_ROW = 1,
  THC_AXIS_COLUMN = 2,
};

/** Along an axis that the work lacks, extents are 1, and positions in and of groups are 0. */
typedef int32_t thc_index;
enum {
  /**
   * The thread's position in the work. It is an error along an axis that work of 1 or 2 axes
   * lacks.
   */
  THC_INDEX_POSITION = 0,
  /** The work's extent, not rounded up to groups. */
  THC_INDEX_EXTENT = 1,
  /** The thread's position in its group. */
  THC_INDEX_LOCAL_POSITION = 2,
  /** The group's extent. */
  THC_INDEX_LOCAL_EXTENT = 3,
  /** The group's number. */
  THC_INDEX_GROUP = 4,
  /**
   * The thread's element of its point, or the element loop's counter, or else 0. It has no
   * axis.
   */
  THC_INDEX_ELEMENT = 5,
  /** How many elements the threads of a point, or the element loop, cover. */
  THC_INDEX_ELEMENT_COUNT = 6,
};

typedef int32_t thc_variable_flags;
enum {
  /** The group's threads share it. */
  THC_VARIABLE_LOCAL = 1,
  /** Every access reaches memory. */
  THC_VARIABLE_VOLATILE = 2,
};

typedef int32_t thc_field_part;
enum {
  /** All of a point, which has at most 4 real elements or 1 complex one. */
  THC_FIELD_PART_TENSOR = 0,
  THC_FIELD_PART_ELEMENT = 1,
};

typedef int32_t thc_block;
enum {
  THC_BLOCK_SCOPE = 0,
  THC_BLOCK_IF = 1,
  /** This and the next must begin directly after the end of an IF or an ELSE_IF. */
  THC_BLOCK_ELSE_IF = 2,
  THC_BLOCK_ELSE = 3,
  THC_BLOCK_LOOP = 4,
  /**
   * Directly in a LOOP, once: it runs after each pass, even one that ends in a continue. It
   * cannot use what the loop declares.
   */
  THC_BLOCK_STEP = 5,
};

typedef int32_t thc_command;
enum {
  THC_COMMAND_BREAK = 0,
  THC_COMMAND_CONTINUE = 1,
  /** Waits for the whole group, and orders its accesses to local memory. */
  THC_COMMAND_SYNC_LOCAL = 2,
  /** Waits for the whole group, and for no other, and orders its accesses to fields. */
  THC_COMMAND_SYNC_GLOBAL = 3,
  /** Has the kernel's source printed on standard error when it is compiled. */
  THC_COMMAND_DEBUG = 4,
  /** Says that the open block is meant to change nothing. */
  THC_COMMAND_PASS = 5,
};

typedef int32_t thc_node_role;
enum {
  THC_NODE_VALUE = 0,
  /**
   * A variable, an element of an array or of an output, or a variable's swizzle with no
   * repeats.
   */
  THC_NODE_PLACE = 1,
  THC_NODE_POINTER = 2,
  THC_NODE_ARRAY = 3,
  THC_NODE_INPUT = 4,
  THC_NODE_OUTPUT = 5,
};

typedef int32_t thc_address_space;
enum {
  THC_ADDRESS_SPACE_PRIVATE = 0,
  THC_ADDRESS_SPACE_LOCAL = 1,
  THC_ADDRESS_SPACE_GLOBAL = 2,
  THC_ADDRESS_SPACE_CONSTANT = 3,
};

/**
 * A pointer has the type, space and volatility of what it points to, and an array or a field
 * those of an element.
 */
typedef struct thc_node_info {
  uint32_t struct_size;
  thc_node_role role;
  thc_element_type kind;
  int32_t width;
  thc_address_space space;
  thc_variable_flags flags;
} thc_node_info;

/** The kinds that a built-in takes. Later versions may add values, here and to thc_builtin_rule. */
typedef int32_t thc_builtin_domain;
enum {
  THC_BUILTIN_DOMAIN_ANY = 0,
  THC_BUILTIN_DOMAIN_FLOATING = 1,
  THC_BUILTIN_DOMAIN_FLOAT32 = 2,
  THC_BUILTIN_DOMAIN_INTEGER = 3,
  /** int and uint. */
  THC_BUILTIN_DOMAIN_INTEGER32 = 4,
  THC_BUILTIN_DOMAIN_SIGNED_INTEGER = 5,
};

/** What a built-in gives, once its arguments have been brought to a common type T. */
typedef int32_t thc_builtin_rule;
enum {
  /** T, lane by lane. */
  THC_BUILTIN_RULE_SAME = 0,
  /** The unsigned type of T's size. */
  THC_BUILTIN_RULE_UNSIGNED = 1,
  /** What comparing two of T gives. */
  THC_BUILTIN_RULE_TRUTH = 2,
  /** A scalar of T's kind. */
  THC_BUILTIN_RULE_SCALAR = 3,
  /** T, from all the lanes. */
  THC_BUILTIN_RULE_WHOLE_VECTOR = 4,
  /** T. The last argument is apart: int, as a scalar or of T's width. */
  THC_BUILTIN_RULE_POWER = 5,
  /** T. The last argument is apart: an integer of T's width and lane size. */
  THC_BUILTIN_RULE_SELECT = 6,
  /** An int, from the lanes' top bits. */
  THC_BUILTIN_RULE_TEST_LANES = 7,
};

typedef struct thc_builtin_info {
  uint32_t struct_size;
  int32_t arguments;
  thc_builtin_domain domain;
  thc_builtin_rule rule;
  /** As in OpenCL C. It lasts as long as the process. */
  const char* name;
} thc_builtin_info;

/** How many built-in functions there are. Later versions may add some. */
THC_EXPORT int32_t thc_builtin_count(void);

/** One of them, counting from 0. */
THC_EXPORT thc_error* thc_builtin_get_info(int32_t index, thc_builtin_info* info);

/** An empty builder. The kernel's name is for messages, and may be NULL. */
THC_EXPORT thc_error* thc_builder_new(const char* name, thc_builder** builder);

/** Frees a builder and its nodes. Does nothing to NULL. */
THC_EXPORT void thc_builder_release(thc_builder* builder);

/** The place in the author's program that a failure of later calls names. A NULL file is none. */
THC_EXPORT void thc_builder_set_source_position(thc_builder* builder, const char* file,
    int32_t line);

/** Returns the failure that stuck, if there is one. */
THC_EXPORT thc_error* thc_builder_check(thc_builder* builder);

/**
 * A kernel with one reference. Each variant must write every output, and every read and test
 * must have been used. The builder then records no more.
 */
THC_EXPORT thc_error* thc_builder_finish(thc_builder* builder, thc_kernel** kernel);

/** A node's type. A failure of this call does not stick. */
THC_EXPORT thc_error* thc_builder_get_node_info(thc_builder* builder, thc_node node,
    thc_node_info* info);

/** A value's text, stored as by thc_kernel_get_source. A failure of this call does not stick. */
THC_EXPORT thc_error* thc_builder_get_text(thc_builder* builder, thc_node value,
    thc_language language, char* text, int64_t text_bytes, int64_t* length);

/** The next field that the kernel only reads. */
THC_EXPORT thc_node thc_builder_input(thc_builder* builder, const thc_field* field);

/** The next field that it writes. The first one's grid is the work shape, unless that is set. */
THC_EXPORT thc_node thc_builder_output(thc_builder* builder, const thc_field* field);

/** The next value that a launch gives. */
THC_EXPORT thc_node thc_builder_parameter(thc_builder* builder, thc_element_type kind,
    int32_t width);

/**
 * Begins another body that gives the same outputs; the fastest is run. A kernel with one body
 * does not need this. Variants share fields, parameters and constants. `name` may be NULL.
 */
THC_EXPORT int32_t thc_builder_variant(thc_builder* builder, const char* name);

/**
 * Sets the variant's work shape: one field, for its grid, or up to 3 extents, each a field's
 * extent or an integer known now. If `elements` is not 0, each point has that many threads.
 */
THC_EXPORT int32_t thc_builder_global_threads(thc_builder* builder, const thc_node* grid,
    int32_t count, int32_t elements);

/** Sets the variant's group, which is otherwise 16 by 16. Work of under 2 axes uses the product. */
THC_EXPORT int32_t thc_builder_local_threads(thc_builder* builder, int32_t rows, int32_t columns);

/** A literal that fits the kind. THC_UINT64 takes the bits, and a floating kind rounds. */
THC_EXPORT thc_node thc_builder_integer(thc_builder* builder, thc_element_type kind, int64_t value);

/** A literal of a floating kind, rounded to nearest even. */
THC_EXPORT thc_node thc_builder_real(thc_builder* builder, thc_element_type kind, double value);

/**
 * A literal with no type of its own. It takes the kind of the integer it meets, if it fits, and
 * is otherwise an int or a long. Storing it where it does not fit is an error.
 */
THC_EXPORT thc_node thc_builder_untyped_integer(thc_builder* builder, int64_t value);

/**
 * A floating literal with no type of its own. It, and what is computed from it and integers,
 * takes the precision of the floating value or the destination that it meets, or is a float if
 * none does.
 */
THC_EXPORT thc_node thc_builder_untyped_real(thc_builder* builder, double value);

/**
 * The value that a place or a pointer holds now. Given a value, it returns that, which then
 * counts as used.
 */
THC_EXPORT thc_node thc_builder_value(thc_builder* builder, thc_node place);

/** `kind` is THC_INT32, and then a launch too large for it fails, or THC_INT64. */
THC_EXPORT thc_node thc_builder_index(thc_builder* builder, thc_index index, thc_axis axis,
    thc_element_type kind);

/** The extent of a field's grid. `kind` is as for thc_builder_index. */
THC_EXPORT thc_node thc_builder_field_extent(thc_builder* builder, thc_node field, thc_axis axis,
    thc_element_type kind);

/**
 * An operator ("+", "<<", "&&"), a built-in ("sin"), or an atomic, which takes a pointer first
 * and gives the old value: "atomic_" and add, sub, xchg, min, max, and, or, xor, inc, dec or
 * cmpxchg. "where" takes a condition, the value if it is not 0, and the value if it is.
 *
 * A warp is 32 consecutive threads of a group, row by row. "shuffle" takes a scalar and a lane,
 * and gives the scalar of the warp's thread `lane & 31`. "ballot" takes a condition, and gives
 * a uint with a bit for each of the warp's threads. All of a group, a multiple of 32 threads,
 * must reach them.
 */
THC_EXPORT thc_node thc_builder_apply(thc_builder* builder, const char* name,
    const thc_node* operands, int32_t count);

/**
 * By value, to a type of the same width. Integers wrap; floating to integer truncates and
 * saturates.
 */
THC_EXPORT thc_node thc_builder_convert(thc_builder* builder, thc_element_type kind, int32_t width,
    thc_node value);

/** By bits, to a type of the same size. */
THC_EXPORT thc_node thc_builder_reinterpret(thc_builder* builder, thc_element_type kind,
    int32_t width, thc_node value);

/** From one scalar, or from parts whose widths total `width`. */
THC_EXPORT thc_node thc_builder_vector(thc_builder* builder, thc_element_type kind, int32_t width,
    const thc_node* parts, int32_t count);

/** Lanes of a vector: 1 to 4 of "xyzw", or "s" and hexadecimal digits. */
THC_EXPORT thc_node thc_builder_swizzle(thc_builder* builder, thc_node value, const char* lanes);

/**
 * A zeroed variable of the current block, or with 1 to 3 extents a zeroed array. Extents are
 * literals, group extents, fixed extents, and arithmetic on those.
 */
THC_EXPORT thc_node thc_builder_variable(thc_builder* builder, thc_element_type kind, int32_t width,
    const thc_node* extents, int32_t count, thc_variable_flags flags);

/** The same, with the type of a field's point or element. */
THC_EXPORT thc_node thc_builder_field_variable(thc_builder* builder, thc_node field,
    thc_field_part part, const thc_node* extents, int32_t count, thc_variable_flags flags);

/** A read-only array. Its values are copied; they are in row-major order, with no padding. */
THC_EXPORT thc_node thc_builder_constant_array(thc_builder* builder, thc_element_type kind,
    int32_t width, const thc_node* extents, int32_t count, const void* values, int64_t bytes);

/**
 * An element of an array, with one index for each axis. An index that is out of range at run
 * time touches nothing outside the array, and is an error by the next wait.
 */
THC_EXPORT thc_node thc_builder_array_element(thc_builder* builder, thc_node array,
    const thc_node* indices, int32_t count);

/** A pointer to a variable or an element. Atomics use the address; all else uses what is there. */
THC_EXPORT thc_node thc_builder_pointer(thc_builder* builder, thc_node place);

/** `op` is "=", or one of + - * / % & | ^ << >> and then "=". */
THC_EXPORT int32_t thc_builder_assign(thc_builder* builder, thc_node place, const char* op,
    thc_node value);

/**
 * Reads at one index for each of the field's axes, or with none, at the thread's own point,
 * where an axis of extent 1 broadcasts. An `element` of 0 is all of the point. Indices that are
 * out of bounds give zero. A launch fails if a field that is used at the own point does not fit
 * the work.
 */
THC_EXPORT thc_node thc_builder_read(thc_builder* builder, thc_node field, const thc_node* indices,
    int32_t count, thc_node element);

/** Writes, with `indices` and `element` as for a read. Out of bounds, it does nothing. */
THC_EXPORT int32_t thc_builder_write(thc_builder* builder, thc_node output, const thc_node* indices,
    int32_t count, thc_node element, thc_node value);

/** A place in an output, to point at. `element` may be 0 if a point has just one. */
THC_EXPORT thc_node thc_builder_output_element(thc_builder* builder, thc_node output,
    const thc_node* indices, int32_t count, thc_node element);

/** Opens a block. An IF, an ELSE_IF and a LOOP each need one thc_builder_test. */
THC_EXPORT int32_t thc_builder_begin(thc_builder* builder, thc_block block);

/**
 * Opens the variant's one loop over THC_INDEX_ELEMENT. With a thread for each element it runs
 * once.
 */
THC_EXPORT int32_t thc_builder_begin_element_loop(thc_builder* builder, int32_t elements);

/**
 * Gives the open block its condition, a scalar. What the block holds so far runs before each
 * test; what follows is its body. Make a loop's condition after its thc_builder_begin.
 */
THC_EXPORT int32_t thc_builder_test(thc_builder* builder, thc_node condition);

/**
 * Closes the innermost block. A branch, a loop or a step that changes nothing is an error,
 * unless it has THC_COMMAND_PASS.
 */
THC_EXPORT int32_t thc_builder_end(thc_builder* builder);

/** A statement that takes no arguments. */
THC_EXPORT int32_t thc_builder_command(thc_builder* builder, thc_command command);

#ifdef __cplusplus
}
#endif

#endif
