/* Lists libthc's back ends and their devices, or the tensors of a file. */

#include <ctype.h>
#include <inttypes.h>
#include <libthc/thc.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "Usage: thc-info [--help | --version | FILE]\n"
    "Lists back ends and devices. Exits with 1 if the default device, which THC_BACKEND\n"
    "can choose, is unavailable, or if a setting cannot be read.\n"
    "With FILE, lists the tensors and metadata of that file or model folder: .npy, .npz,\n"
    "safetensors, a PyTorch checkpoint or .t7.\n";

static bool bad_setting = false;

/* Prints and releases an error, if there is one. */
static bool failed(thc_error* error, FILE* output, const char* prefix) {
  if (error == NULL) return false;
  fprintf(output, "%s%s\n", prefix, thc_error_get_message(error));
  if (thc_error_get_code(error) == THC_ERROR_INVALID_ARGUMENT) bad_setting = true;
  thc_error_release(error);
  return true;
}

static void print_device(thc_backend backend, int32_t index) {
  thc_device* device = NULL;
  thc_device_info info = {.struct_size = sizeof info};
  printf("  %" PRId32 ": ", index);
  if (failed(thc_device_get(backend, index, &device), stdout, "") ||
      failed(thc_device_get_info(device, &info), stdout, "")) {
    return;
  }
  printf("%s\n     %s\n", info.name, info.driver);
  printf("     %s, %.1f GiB, %" PRId64 " compute units, %s, %s\n",
         info.flags & THC_DEVICE_GPU ? "GPU" : "CPU", (double)info.total_bytes / (1 << 30),
         info.compute_units, info.flags & THC_DEVICE_FP64 ? "fp64" : "no fp64",
         info.flags & THC_DEVICE_REAL_ADDRESSES ? "real addresses" : "buffers behind addresses");
  const char* blas = NULL;
  if (!failed(thc_device_get_blas(device, &blas), stdout, "     no BLAS: ")) {
    printf("     BLAS: %s\n", blas);
  }
  const char* engine = NULL;
  if (backend == THC_BACKEND_HOST &&
      !failed(thc_kernel_get_host_engine(&engine), stdout, "     ")) {
    printf("     kernels: %s\n", engine);
  }
}

/* CUDA's compiler is a library of its own, which a machine with only the driver lacks. */
static void print_cuda_compiler(void) {
  thc_device* device = NULL;
  thc_raw_kernel* kernel = NULL;
  if (failed(thc_device_get(THC_BACKEND_CUDA, 0, &device), stdout, "  kernels: ") ||
      failed(thc_raw_kernel_compile(device, "__global__ void probe() {}", "probe", NULL, &kernel),
             stdout, "  kernels: ")) {
    return;
  }
  thc_raw_kernel_release(kernel);
  puts("  kernels: NVRTC compiles them");
}

static void print_backend(thc_backend backend) {
  const char* name = NULL;
  int32_t count = 0;
  if (failed(thc_backend_get_name(backend, &name), stdout, "")) return;
  printf("%s: ", name);
  if (failed(thc_backend_count_devices(backend, &count), stdout, "")) return;
  printf("%" PRId32 " device%s\n", count, count == 1 ? "" : "s");
  for (int32_t index = 0; index < count; ++index) print_device(backend, index);
  if (backend == THC_BACKEND_CUDA) print_cuda_compiler();
}

static bool print_default(void) {
  thc_device* device = NULL;
  thc_device_info info = {.struct_size = sizeof info};
  const char* name = NULL;
  fflush(stdout);
  if (failed(thc_device_get(THC_BACKEND_DEFAULT, 0, &device), stderr, "thc-info: ") ||
      failed(thc_device_get_info(device, &info), stderr, "thc-info: ") ||
      failed(thc_backend_get_name(info.backend, &name), stderr, "thc-info: ")) {
    return false;
  }
  printf("default: %s", name);
  if (info.index != 0) printf(":%" PRId32, info.index);
  putchar('\n');
  return true;
}

/* A file's texts must not control the terminal. */
static void print_text(const char* text) {
  for (; *text != '\0'; ++text) putchar(iscntrl((unsigned char)*text) ? '?' : *text);
}

static void print_entry(const thc_file_entry* entry) {
  const char* type = "-";
  if (entry->refusal == NULL) failed(thc_element_get_name(entry->type, &type), stdout, "");
  int width = printf("  %-8s  [", type);
  for (int32_t axis = 0; axis < entry->rank; ++axis) {
    width += printf("%s%" PRId64, axis > 0 ? ", " : "", entry->shape[axis]);
  }
  printf("]%*s %12" PRId64 " bytes%s", width < 32 ? 32 - width : 0, "", entry->bytes,
         entry->name[0] != '\0' ? "  " : "");
  print_text(entry->name);
  if (entry->refusal != NULL) printf("\n    cannot be loaded: %s", entry->refusal);
  putchar('\n');
}

static const char* format_name(thc_file_format format) {
  static const char* const names[] = {"", "npy", "safetensors", "npz", "PyTorch checkpoint", "t7"};
  return format > 0 && format <= THC_FILE_FORMAT_T7 ? names[format] : "a newer format";
}

static bool print_contents(thc_file* file) {
  thc_file_info info = {.struct_size = sizeof info};
  if (failed(thc_file_get_info(file, &info), stderr, "thc-info: ")) return false;
  printf("%s, %" PRId64 " tensor%s\n", format_name(info.format), info.tensor_count,
         info.tensor_count == 1 ? "" : "s");
  for (int64_t index = 0; index < info.tensor_count; ++index) {
    thc_file_entry entry = {.struct_size = sizeof entry};
    if (failed(thc_file_get_entry(file, index, &entry), stderr, "thc-info: ")) return false;
    print_entry(&entry);
  }
  for (int64_t index = 0; index < info.metadata_count; ++index) {
    thc_metadata pair;
    if (failed(thc_file_get_metadata(file, index, &pair), stderr, "thc-info: ")) return false;
    fputs(index == 0 ? "metadata\n  " : "  ", stdout);
    print_text(pair.key);
    fputs(": ", stdout);
    print_text(pair.value);
    putchar('\n');
  }
  return true;
}

static bool print_file(const char* path) {
  thc_file* file = NULL;
  if (failed(thc_file_open(path, &file), stderr, "thc-info: ")) return false;
  const bool printed = print_contents(file);
  thc_file_release(file);
  return printed;
}

int main(int argc, char** argv) {
  if (argc == 2 && argv[1][0] != '-') return print_file(argv[1]) ? 0 : 1;
  const char* option = argc == 2 ? argv[1] : "";
  const bool only_version = strcmp(option, "--version") == 0;
  if (argc > 1 && !only_version) {
    const bool asked = strcmp(option, "--help") == 0;
    fputs(usage, asked ? stdout : stderr);
    return asked ? 0 : 2;
  }
  printf("libthc %s\n", thc_version_get_text());
  if (only_version) return 0;
  print_backend(THC_BACKEND_CUDA);
  print_backend(THC_BACKEND_OPENCL);
  print_backend(THC_BACKEND_HOST);
  return print_default() && !bad_setting ? 0 : 1;
}
