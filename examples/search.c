/* Finds the ten rows of a table of embeddings that are nearest to each query, by cosine.
 *
 *   cc search.c $(pkg-config --cflags --libs thc) -o search
 *   ./search table.npy queries.npy
 *
 * Each file holds a matrix of floats. A line of output is one query's rows, as ROW:SCORE.
 */
#include <inttypes.h>
#include <libthc/thc.h>
#include <stdio.h>
#include <stdlib.h>

enum { NEAREST = 10 };

static void check(thc_error* error) {
  if (error == NULL) return;
  fprintf(stderr, "search: %s\n", thc_error_get_message(error));
  thc_error_release(error);
  exit(1);
}

/* These fill in a thc_call's lists, as in CALL(OPERANDS({.array = x}), INTEGERS(-1)). */
#define LIST(type, field, count, ...) \
  .field = (const type[]){__VA_ARGS__}, .count = sizeof((type[]){__VA_ARGS__}) / sizeof(type)
#define OPERANDS(...) LIST(thc_operand, operands, operand_count, __VA_ARGS__)
#define INTEGERS(...) LIST(int64_t, integers, integer_count, __VA_ARGS__)
#define CALL(...) (&(thc_call){.struct_size = sizeof(thc_call), __VA_ARGS__})

static thc_array* apply(const char* operation, const thc_call* call) {
  thc_array* result = NULL;
  check(thc_array_apply(operation, call, &result));
  return result;
}

/* It releases `x`, so that calls can nest. */
static thc_array* convert(thc_array* x, thc_element_type type) {
  thc_array* result =
      apply("astype", CALL(OPERANDS({.array = x}), .flags = THC_CALL_TYPE, .type = type));
  thc_array_release(x);
  return result;
}

static thc_array* load(const char* path, thc_device* device) {
  thc_file* file = NULL;
  thc_tensor tensor = {.struct_size = sizeof tensor};
  thc_array* array = NULL;
  check(thc_file_open(path, &file));
  check(thc_file_load(file, 0, device, NULL, &tensor));
  check(thc_array_from_tensor(&tensor, NULL, &array));
  thc_storage_release(tensor.storage);
  thc_file_release(file);
  if (tensor.rank != 2) check(thc_error_new(THC_ERROR_INVALID_ARGUMENT, path, "it is no matrix"));
  return array;
}

/* Scales each row to length 1, as halves, and releases `matrix`. The steps are recorded and fused,
 * so they run as one kernel, and the matrix never exists as floats. */
static thc_array* normalise(thc_array* matrix) {
  const thc_operand argument = {.array = matrix};
  thc_recording* recording = NULL;
  thc_array* x = NULL;
  check(thc_recording_new(0, &recording));
  check(thc_recording_add_argument(recording, &argument, &x));

  x = convert(x, THC_FLOAT32);
  thc_array* squares = apply("square", CALL(OPERANDS({.array = x})));
  thc_array* sums =
      apply("sum", CALL(OPERANDS({.array = squares}), INTEGERS(-1), .flags = THC_CALL_KEEPDIMS));
  /* A row of zeros stays zeros. */
  thc_array* positive = apply("maximum", CALL(OPERANDS({.array = sums}, THC_REAL(1e-24))));
  thc_array* scales = apply("rsqrt", CALL(OPERANDS({.array = positive})));
  thc_array* scaled =
      convert(apply("multiply", CALL(OPERANDS({.array = x}, {.array = scales}))), THC_FLOAT16);

  thc_function* function = NULL;
  thc_array* result = NULL;
  const thc_function_arguments arguments = {
      .struct_size = sizeof arguments, .count = 1, .operands = &argument};
  check(thc_recording_finish(recording, &(thc_operand){.array = scaled}, 1, &function));
  check(thc_function_call(function, &arguments, &result));

  thc_array* const used[] = {matrix, x, squares, sums, positive, scales, scaled};
  for (size_t i = 0; i < sizeof used / sizeof used[0]; ++i) thc_array_release(used[i]);
  thc_function_release(function);
  thc_recording_release(recording);
  return result;
}

static void print(thc_array* rows, thc_array* scores) {
  int64_t shape[2];
  check(thc_array_get_shape(rows, shape, NULL));
  const int64_t count = shape[0] * NEAREST;
  int64_t* row = calloc(count + 1, sizeof *row);
  uint16_t* score = calloc(count + 1, sizeof *score);
  if (row == NULL || score == NULL) abort();
  check(thc_array_read(rows, row, count * (int64_t)sizeof *row, NULL));
  check(thc_array_read(scores, score, count * (int64_t)sizeof *score, NULL));
  for (int64_t i = 0; i < count; ++i) {
    printf("%" PRId64 ":%.4f%c", row[i], thc_half_to_float(score[i]),
           (i + 1) % NEAREST == 0 ? '\n' : ' ');
  }
  free(row);
  free(score);
}

int main(int count, char** arguments) {
  if (count != 3) {
    fprintf(stderr, "usage: search TABLE QUERIES\n");
    return 2;
  }
  thc_device* device = NULL;
  check(thc_device_get(THC_BACKEND_DEFAULT, 0, &device));
  thc_array* table = normalise(load(arguments[1], device));
  thc_array* queries = normalise(load(arguments[2], device));

  /* The transpose is a view, which matmul reads with no copy. */
  thc_array* columns = apply("transpose", CALL(OPERANDS({.array = table})));
  thc_array* scores = apply("matmul", CALL(OPERANDS({.array = queries}, {.array = columns})));
  thc_array* best[2];
  check(thc_array_apply("top_k", CALL(OPERANDS({.array = scores}), INTEGERS(NEAREST)), best));
  print(best[1], best[0]);

  thc_array* const used[] = {table, queries, columns, scores, best[0], best[1]};
  for (size_t i = 0; i < sizeof used / sizeof used[0]; ++i) thc_array_release(used[i]);
  return 0;
}
