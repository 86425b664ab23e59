/* Generated from abi/torch7/thc.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** Torch7's device storages, with all that they need. They run on the default back end. */

#ifndef THC_THC_H_INCLUDED
#define THC_THC_H_INCLUDED

#include "../TH/TH.h"
#include "THCAllocator.h"
#include "THCCachingAllocator.h"
#include "THCCachingHostAllocator.h"
#include "THCGeneral.h"
#include "THCStorage.h"
#include "THCStorageCopy.h"
#include "THCStream.h"

#endif
