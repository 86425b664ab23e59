/*
 * Loads a file onto the device, pads it, converts it to floats there, and checks the result.
 *
 *   cc demo.c $(pkg-config --cflags --libs thc) -o demo && ./demo [FILE]
 */

#define _POSIX_C_SOURCE 200809L

#include <THC/THC.h>
#include <errno.h>
#include <libthc/thc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const ptrdiff_t padding = 1000;
static const uint8_t padding_byte = 255;

static void stop(const char* subject, const char* problem) {
  fprintf(stderr, "demo: %s: %s\n", subject, problem);
  exit(1);
}

/* Torch7's calls report to a handler. Native calls return their error. */
static void on_error(const char* message, void* data) {
  (void)data;
  stop("libthc", message);
}

static void check(thc_error* error) {
  if (error != NULL) stop("libthc", thc_error_get_message(error));
}

static FILE* open_input(const char* path) {
  struct stat status;
  if (stat(path, &status) != 0) stop(path, strerror(errno));
  if (!S_ISREG(status.st_mode)) stop(path, "it is not a regular file");
  if (status.st_size == 0) stop(path, "the file is empty, so there is nothing to load");
  FILE* file = fopen(path, "rb");
  if (file == NULL) stop(path, strerror(errno));
  return file;
}

static void print_device(void) {
  thc_device* device = NULL;
  thc_device_info info = {.struct_size = sizeof info};
  const char* backend = NULL;
  check(thc_device_get(THC_BACKEND_DEFAULT, 0, &device));
  check(thc_device_get_info(device, &info));
  check(thc_backend_get_name(info.backend, &backend));
  printf("Running on %s: %s\n", backend, info.name);
}

/* A mapping keeps the size of its file, so this copies it to a storage that can grow. */
static THCByteStorage* load(THCState* state, const char* path) {
  THCByteStorage* mapped = THCByteStorage_newWithMapping(state, path, 0, 0);
  THCByteStorage* bytes = THCByteStorage_newWithSize(state, THCByteStorage_size(state, mapped));
  THCByteStorage_copy(state, bytes, mapped);
  THCByteStorage_free(state, mapped);
  return bytes;
}

/* Torch7 fills only whole storages. The native surface fills a range of the same object. */
static void pad(THCState* state, THCByteStorage* bytes) {
  const ptrdiff_t size = THCByteStorage_size(state, bytes);
  thc_storage* native = NULL;
  THCByteStorage_resize(state, bytes, size + padding);
  check(thc_storage_from_torch7(bytes, &native));
  check(thc_storage_fill(native, size, padding, &padding_byte, 1, NULL));
  thc_storage_release(native);
}

/* Applies an array operation to `x`, and releases that. */
static thc_array* apply(const char* operation, thc_array* x) {
  const thc_operand operand = {.array = x};
  const thc_call call = {.struct_size = sizeof call, .operands = &operand, .operand_count = 1};
  thc_array* result = NULL;
  check(thc_array_apply(operation, &call, &result));
  thc_array_release(x);
  return result;
}

/* In NumPy's words, argmax(bincount(bytes)). The array shares the storage's memory. */
static int commonest_byte(THCByteStorage* bytes, ptrdiff_t size) {
  thc_tensor tensor = {.struct_size = sizeof tensor, .rank = 1, .shape = {size}};
  thc_array* x = NULL;
  int64_t byte = 0;
  check(thc_storage_from_torch7(bytes, &tensor.storage));
  check(thc_array_from_tensor(&tensor, NULL, &x));
  x = apply("argmax", apply("bincount", x));
  check(thc_array_read(x, &byte, sizeof byte, NULL));
  thc_array_release(x);
  thc_storage_release(tensor.storage);
  return (int)byte;
}

static THFloatStorage* read_as_floats(THCState* state, THCByteStorage* bytes) {
  const ptrdiff_t size = THCByteStorage_size(state, bytes);
  THCFloatStorage* floats = THCFloatStorage_newWithSize(state, size);
  THFloatStorage* host = THFloatStorage_newWithSize(size);
  THCFloatStorage_fill(state, floats, -1); /* No byte gives this, so a gap would show. */
  THCFloatStorage_copyCudaByte(state, floats, bytes);
  THFloatStorage_copyCuda(state, host, floats);
  THCFloatStorage_free(state, floats);
  return host;
}

static void compare(const float* floats, int commonest, FILE* file, ptrdiff_t file_size) {
  ptrdiff_t counts[256] = {0};
  for (ptrdiff_t i = 0; i < file_size + padding; ++i) {
    const int expected = i < file_size ? getc_unlocked(file) : padding_byte;
    if (floats[i] != (float)expected) {
      fprintf(stderr, "demo: element %td is %g, and should be %d\n", i, floats[i], expected);
      exit(1);
    }
    counts[expected] += i < file_size;
  }
  for (int byte = 0; byte < 256; ++byte) {
    if (counts[byte] > counts[commonest]) {
      fprintf(stderr, "demo: %d is commoner than %d\n", byte, commonest);
      exit(1);
    }
  }
}

int main(int argc, char** argv) {
  if (argc > 2 || (argc == 2 && strcmp(argv[1], "--help") == 0)) {
    puts("Usage: demo [FILE]\nWith no file, the program loads itself.");
    return argc > 2 ? 2 : 0;
  }
  const char* path = argc == 2 ? argv[1] : "/proc/self/exe";
  FILE* file = open_input(path);

  THSetDefaultErrorHandler(on_error, NULL);
  THCState* state = THCState_alloc();
  THCudaInit(state);
  print_device();

  THCByteStorage* bytes = load(state, path);
  const ptrdiff_t size = THCByteStorage_size(state, bytes);
  printf("Loaded %td bytes of %s\n", size, argc == 2 ? path : "this program");
  pad(state, bytes);
  printf("Resized to %td bytes, and filled the new ones with %d\n", size + padding, padding_byte);
  THFloatStorage* floats = read_as_floats(state, bytes);
  printf("Converted to floats on the device, and read them back\n");
  const int commonest = commonest_byte(bytes, size);
  printf("Counted them as an array: the commonest is %d\n", commonest);
  compare(THFloatStorage_data(floats), commonest, file, size);
  printf("All %td bytes and the padding match\n", size);

  THFloatStorage_free(floats);
  THCByteStorage_free(state, bytes);
  THCudaShutdown(state);
  THCState_free(state);
  fclose(file);
  return 0;
}
