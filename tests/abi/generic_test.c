/* Code in Torch7's style: this file includes itself once for each element type. Like such code, it
 * leaves the C library's headers to THC.h. */
#if defined(TH_GENERIC_FILE)

static void TH_CONCAT_2(check_, Real)(void) {
  THStorage* storage = THStorage_(newWithSize)(2);
  const real largest = THInf;
  THStorage_(fill)(storage, TH_CONVERT_ACCREAL_TO_REAL(3));
  TH_STORAGE_SET(storage, 1, largest);
  const real* elements = THStorage_(data)(storage);
  const accreal first = TH_CONVERT_REAL_TO_ACCREAL(TH_STORAGE_GET(storage, 0));
  THAssertMsg(first == 3 && TH_CONVERT_REAL_TO_ACCREAL(elements[1]) >= 127, "of %d bytes",
              (int)sizeof(real));
  THStorage_(free)(storage);
  strcat(visited, TH_CONCAT_STRING_2(Real, ;));
#ifdef TH_REAL_IS_HALF
  THAssert(isinf(TH_half2float(largest)));
#endif
}

#elif defined(THC_GENERIC_FILE)

static void TH_CONCAT_2(check_, CReal)(THCState* state) {
#ifdef THC_REAL_IS_HALF
  const half five = THC_float2half(5);
#else
  const real five = 5;
#endif
  struct THCStorage* device = THCStorage_(newWithSize1)(state, five);
  THStorage* host = THStorage_(newWithSize)(1);
  TH_CONCAT_2(THStorage_(copyCuda), Real)(state, host, device);
  THAssert(memcmp((const char*)host->data, (const char*)&five, sizeof five) == 0);
  THStorage_(free)(host);
  THCStorage_(free)(state, device);
  strcat(visited, TH_CONCAT_STRING_2(CReal, ;));
}

#elif !defined(GENERIC_TEST_STARTED)
#define GENERIC_TEST_STARTED

#include <THC/THC.h>

static char visited[256];

#define TH_GENERIC_FILE "generic_test.c"
#include <TH/THGenerateAllTypes.h>
#define TH_GENERIC_FILE "generic_test.c"
#include <TH/THGenerateHalfType.h>
#define THC_GENERIC_FILE "generic_test.c"
#include <THC/THCGenerateAllTypes.h>

#if defined(real) || defined(Real) || defined(CReal) || defined(TH_GENERIC_FILE)
#error "A generic header left a macro behind"
#endif

int main(void) {
  void (*const on_host[])(void) = {check_Byte, check_Char,  check_Short,  check_Int,
                                   check_Long, check_Float, check_Double, check_Half};
  void (*const on_device[])(THCState*) = {check_CudaByte,   check_CudaChar, check_CudaShort,
                                          check_CudaInt,    check_CudaLong, check_Cuda,
                                          check_CudaDouble, check_CudaHalf};
  THCState* state = THCState_alloc();
  THCudaInit(state);
  for (int type = 0; type < 8; ++type) {
    on_host[type]();
    on_device[type](state);
  }
  THCudaShutdown(state);
  THCState_free(state);
  puts(visited);
  return strcmp(visited,
                "Byte;CudaByte;Char;CudaChar;Short;CudaShort;Int;CudaInt;Long;CudaLong;"
                "Float;Cuda;Double;CudaDouble;Half;CudaHalf;") != 0;
}

#endif
