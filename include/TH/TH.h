/* Generated from abi/torch7/th.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** Torch7's host storages, with all that they need. */

#ifndef TH_TH_H_INCLUDED
#define TH_TH_H_INCLUDED

#include "THAllocator.h"
#include "THAtomic.h"
#include "THGeneral.h"
#include "THHalf.h"
#include "THSize.h"
#include "THStorage.h"

#endif
