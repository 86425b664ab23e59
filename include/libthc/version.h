/* Generated from abi/native/version.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** The version of these headers, and that of the library which is running. */

#ifndef LIBTHC_VERSION_H_INCLUDED
#define LIBTHC_VERSION_H_INCLUDED

#include <stdint.h>

#include "export.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Major * 1000000 + minor * 1000 + patch. */
#define THC_VERSION 1001000

#define THC_VERSION_TEXT "1.1.0"

/** The library's version, in the form of THC_VERSION. */
THC_EXPORT int32_t thc_version_get_number(void);

/** The library's version as text, such as "1.2.3". It lasts as long as the process. */
THC_EXPORT const char* thc_version_get_text(void);

#ifdef __cplusplus
}
#endif

#endif
