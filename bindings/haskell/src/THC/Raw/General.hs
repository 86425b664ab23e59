-- Generated from abi/ by abi/generate.py. Do not edit.
{-# OPTIONS_GHC -Wno-unused-imports #-}

-- | The Torch7 surface apart from storages: state, streams, handlers.
module THC.Raw.General where

import Foreign
import Foreign.C.Types
import THC.Raw.Types

foreign import ccall safe "THMapAllocatorContext_new"
  c_THMapAllocatorContext_new :: Ptr CChar -> CInt -> IO (Ptr C'THMapAllocatorContext)

foreign import ccall "&THMapAllocatorContext_new"
  p_THMapAllocatorContext_new :: FunPtr (Ptr CChar -> CInt -> IO (Ptr C'THMapAllocatorContext))

foreign import ccall safe "THMapAllocatorContext_newWithFd"
  c_THMapAllocatorContext_newWithFd :: Ptr CChar -> CInt -> CInt -> IO (Ptr C'THMapAllocatorContext)

foreign import ccall "&THMapAllocatorContext_newWithFd"
  p_THMapAllocatorContext_newWithFd :: FunPtr (Ptr CChar -> CInt -> CInt -> IO (Ptr C'THMapAllocatorContext))

foreign import ccall safe "THMapAllocatorContext_filename"
  c_THMapAllocatorContext_filename :: Ptr C'THMapAllocatorContext -> IO (Ptr CChar)

foreign import ccall "&THMapAllocatorContext_filename"
  p_THMapAllocatorContext_filename :: FunPtr (Ptr C'THMapAllocatorContext -> IO (Ptr CChar))

foreign import ccall safe "THMapAllocatorContext_fd"
  c_THMapAllocatorContext_fd :: Ptr C'THMapAllocatorContext -> IO CInt

foreign import ccall "&THMapAllocatorContext_fd"
  p_THMapAllocatorContext_fd :: FunPtr (Ptr C'THMapAllocatorContext -> IO CInt)

foreign import ccall safe "THMapAllocatorContext_size"
  c_THMapAllocatorContext_size :: Ptr C'THMapAllocatorContext -> IO CPtrdiff

foreign import ccall "&THMapAllocatorContext_size"
  p_THMapAllocatorContext_size :: FunPtr (Ptr C'THMapAllocatorContext -> IO CPtrdiff)

foreign import ccall safe "THMapAllocatorContext_free"
  c_THMapAllocatorContext_free :: Ptr C'THMapAllocatorContext -> IO ()

foreign import ccall "&THMapAllocatorContext_free"
  p_THMapAllocatorContext_free :: FunPtr (Ptr C'THMapAllocatorContext -> IO ())

foreign import ccall safe "THRefcountedMapAllocator_incref"
  c_THRefcountedMapAllocator_incref :: Ptr C'THMapAllocatorContext -> Ptr () -> IO ()

foreign import ccall "&THRefcountedMapAllocator_incref"
  p_THRefcountedMapAllocator_incref :: FunPtr (Ptr C'THMapAllocatorContext -> Ptr () -> IO ())

foreign import ccall safe "THRefcountedMapAllocator_decref"
  c_THRefcountedMapAllocator_decref :: Ptr C'THMapAllocatorContext -> Ptr () -> IO CInt

foreign import ccall "&THRefcountedMapAllocator_decref"
  p_THRefcountedMapAllocator_decref :: FunPtr (Ptr C'THMapAllocatorContext -> Ptr () -> IO CInt)

foreign import ccall safe "THAtomicSet"
  c_THAtomicSet :: Ptr () -> CInt -> IO ()

foreign import ccall "&THAtomicSet"
  p_THAtomicSet :: FunPtr (Ptr () -> CInt -> IO ())

foreign import ccall safe "THAtomicGet"
  c_THAtomicGet :: Ptr () -> IO CInt

foreign import ccall "&THAtomicGet"
  p_THAtomicGet :: FunPtr (Ptr () -> IO CInt)

foreign import ccall safe "THAtomicAdd"
  c_THAtomicAdd :: Ptr () -> CInt -> IO CInt

foreign import ccall "&THAtomicAdd"
  p_THAtomicAdd :: FunPtr (Ptr () -> CInt -> IO CInt)

foreign import ccall safe "THAtomicCompareAndSwap"
  c_THAtomicCompareAndSwap :: Ptr () -> CInt -> CInt -> IO CInt

foreign import ccall "&THAtomicCompareAndSwap"
  p_THAtomicCompareAndSwap :: FunPtr (Ptr () -> CInt -> CInt -> IO CInt)

foreign import ccall safe "THAtomicSetLong"
  c_THAtomicSetLong :: Ptr () -> CLong -> IO ()

foreign import ccall "&THAtomicSetLong"
  p_THAtomicSetLong :: FunPtr (Ptr () -> CLong -> IO ())

foreign import ccall safe "THAtomicGetLong"
  c_THAtomicGetLong :: Ptr () -> IO CLong

foreign import ccall "&THAtomicGetLong"
  p_THAtomicGetLong :: FunPtr (Ptr () -> IO CLong)

foreign import ccall safe "THAtomicAddLong"
  c_THAtomicAddLong :: Ptr () -> CLong -> IO CLong

foreign import ccall "&THAtomicAddLong"
  p_THAtomicAddLong :: FunPtr (Ptr () -> CLong -> IO CLong)

foreign import ccall safe "THAtomicCompareAndSwapLong"
  c_THAtomicCompareAndSwapLong :: Ptr () -> CLong -> CLong -> IO CLong

foreign import ccall "&THAtomicCompareAndSwapLong"
  p_THAtomicCompareAndSwapLong :: FunPtr (Ptr () -> CLong -> CLong -> IO CLong)

foreign import ccall safe "THAtomicSetPtrdiff"
  c_THAtomicSetPtrdiff :: Ptr () -> CPtrdiff -> IO ()

foreign import ccall "&THAtomicSetPtrdiff"
  p_THAtomicSetPtrdiff :: FunPtr (Ptr () -> CPtrdiff -> IO ())

foreign import ccall safe "THAtomicGetPtrdiff"
  c_THAtomicGetPtrdiff :: Ptr () -> IO CPtrdiff

foreign import ccall "&THAtomicGetPtrdiff"
  p_THAtomicGetPtrdiff :: FunPtr (Ptr () -> IO CPtrdiff)

foreign import ccall safe "THAtomicAddPtrdiff"
  c_THAtomicAddPtrdiff :: Ptr () -> CPtrdiff -> IO CPtrdiff

foreign import ccall "&THAtomicAddPtrdiff"
  p_THAtomicAddPtrdiff :: FunPtr (Ptr () -> CPtrdiff -> IO CPtrdiff)

foreign import ccall safe "THAtomicCompareAndSwapPtrdiff"
  c_THAtomicCompareAndSwapPtrdiff :: Ptr () -> CPtrdiff -> CPtrdiff -> IO CPtrdiff

foreign import ccall "&THAtomicCompareAndSwapPtrdiff"
  p_THAtomicCompareAndSwapPtrdiff :: FunPtr (Ptr () -> CPtrdiff -> CPtrdiff -> IO CPtrdiff)

foreign import ccall safe "THAtomicIncrementRef"
  c_THAtomicIncrementRef :: Ptr () -> IO ()

foreign import ccall "&THAtomicIncrementRef"
  p_THAtomicIncrementRef :: FunPtr (Ptr () -> IO ())

foreign import ccall safe "THAtomicDecrementRef"
  c_THAtomicDecrementRef :: Ptr () -> IO CInt

foreign import ccall "&THAtomicDecrementRef"
  p_THAtomicDecrementRef :: FunPtr (Ptr () -> IO CInt)

foreign import ccall safe "THSetErrorHandler"
  c_THSetErrorHandler :: FunPtr (Ptr CChar -> Ptr () -> IO ()) -> Ptr () -> IO ()

foreign import ccall "&THSetErrorHandler"
  p_THSetErrorHandler :: FunPtr (FunPtr (Ptr CChar -> Ptr () -> IO ()) -> Ptr () -> IO ())

foreign import ccall safe "THSetDefaultErrorHandler"
  c_THSetDefaultErrorHandler :: FunPtr (Ptr CChar -> Ptr () -> IO ()) -> Ptr () -> IO ()

foreign import ccall "&THSetDefaultErrorHandler"
  p_THSetDefaultErrorHandler :: FunPtr (FunPtr (Ptr CChar -> Ptr () -> IO ()) -> Ptr () -> IO ())

foreign import ccall safe "THSetArgErrorHandler"
  c_THSetArgErrorHandler :: FunPtr (CInt -> Ptr CChar -> Ptr () -> IO ()) -> Ptr () -> IO ()

foreign import ccall "&THSetArgErrorHandler"
  p_THSetArgErrorHandler :: FunPtr (FunPtr (CInt -> Ptr CChar -> Ptr () -> IO ()) -> Ptr () -> IO ())

foreign import ccall safe "THSetDefaultArgErrorHandler"
  c_THSetDefaultArgErrorHandler :: FunPtr (CInt -> Ptr CChar -> Ptr () -> IO ()) -> Ptr () -> IO ()

foreign import ccall "&THSetDefaultArgErrorHandler"
  p_THSetDefaultArgErrorHandler :: FunPtr (FunPtr (CInt -> Ptr CChar -> Ptr () -> IO ()) -> Ptr () -> IO ())

foreign import ccall safe "THRecordErrors"
  c_THRecordErrors :: CInt -> IO ()

foreign import ccall "&THRecordErrors"
  p_THRecordErrors :: FunPtr (CInt -> IO ())

foreign import ccall safe "THTakeError"
  c_THTakeError :: IO (Ptr CChar)

foreign import ccall "&THTakeError"
  p_THTakeError :: FunPtr (IO (Ptr CChar))

foreign import ccall safe "THSetGCHandler"
  c_THSetGCHandler :: FunPtr (Ptr () -> IO ()) -> Ptr () -> IO ()

foreign import ccall "&THSetGCHandler"
  p_THSetGCHandler :: FunPtr (FunPtr (Ptr () -> IO ()) -> Ptr () -> IO ())

foreign import ccall safe "THHeapUpdate"
  c_THHeapUpdate :: CPtrdiff -> IO ()

foreign import ccall "&THHeapUpdate"
  p_THHeapUpdate :: FunPtr (CPtrdiff -> IO ())

foreign import ccall safe "THAlloc"
  c_THAlloc :: CPtrdiff -> IO (Ptr ())

foreign import ccall "&THAlloc"
  p_THAlloc :: FunPtr (CPtrdiff -> IO (Ptr ()))

foreign import ccall safe "THRealloc"
  c_THRealloc :: Ptr () -> CPtrdiff -> IO (Ptr ())

foreign import ccall "&THRealloc"
  p_THRealloc :: FunPtr (Ptr () -> CPtrdiff -> IO (Ptr ()))

foreign import ccall safe "THFree"
  c_THFree :: Ptr () -> IO ()

foreign import ccall "&THFree"
  p_THFree :: FunPtr (Ptr () -> IO ())

foreign import ccall safe "THSetNumThreads"
  c_THSetNumThreads :: CInt -> IO ()

foreign import ccall "&THSetNumThreads"
  p_THSetNumThreads :: FunPtr (CInt -> IO ())

foreign import ccall safe "THGetNumThreads"
  c_THGetNumThreads :: IO CInt

foreign import ccall "&THGetNumThreads"
  p_THGetNumThreads :: FunPtr (IO CInt)

foreign import ccall safe "THGetNumCores"
  c_THGetNumCores :: IO CInt

foreign import ccall "&THGetNumCores"
  p_THGetNumCores :: FunPtr (IO CInt)

foreign import ccall safe "THInferNumThreads"
  c_THInferNumThreads :: IO ()

foreign import ccall "&THInferNumThreads"
  p_THInferNumThreads :: FunPtr (IO ())

foreign import ccall safe "THLog1p"
  c_THLog1p :: CDouble -> IO CDouble

foreign import ccall "&THLog1p"
  p_THLog1p :: FunPtr (CDouble -> IO CDouble)

foreign import ccall safe "TH_float2half"
  c_TH_float2half :: CFloat -> IO C'THHalf

foreign import ccall "&TH_float2half"
  p_TH_float2half :: FunPtr (CFloat -> IO C'THHalf)

foreign import ccall safe "TH_half2float"
  c_TH_half2float :: C'THHalf -> IO CFloat

foreign import ccall "&TH_half2float"
  p_TH_half2float :: FunPtr (C'THHalf -> IO CFloat)

foreign import ccall safe "TH_float2halfbits"
  c_TH_float2halfbits :: Ptr CFloat -> Ptr CUShort -> IO ()

foreign import ccall "&TH_float2halfbits"
  p_TH_float2halfbits :: FunPtr (Ptr CFloat -> Ptr CUShort -> IO ())

foreign import ccall safe "TH_halfbits2float"
  c_TH_halfbits2float :: Ptr CUShort -> Ptr CFloat -> IO ()

foreign import ccall "&TH_halfbits2float"
  p_TH_halfbits2float :: FunPtr (Ptr CUShort -> Ptr CFloat -> IO ())

foreign import ccall safe "THSize_isSameSizeAs"
  c_THSize_isSameSizeAs :: Ptr CLong -> CLong -> Ptr CLong -> CLong -> IO CInt

foreign import ccall "&THSize_isSameSizeAs"
  p_THSize_isSameSizeAs :: FunPtr (Ptr CLong -> CLong -> Ptr CLong -> CLong -> IO CInt)

foreign import ccall safe "THSize_nElement"
  c_THSize_nElement :: CLong -> Ptr CLong -> IO CPtrdiff

foreign import ccall "&THSize_nElement"
  p_THSize_nElement :: FunPtr (CLong -> Ptr CLong -> IO CPtrdiff)

foreign import ccall safe "THCCachingAllocator_get"
  c_THCCachingAllocator_get :: IO (Ptr C'THCDeviceAllocator)

foreign import ccall "&THCCachingAllocator_get"
  p_THCCachingAllocator_get :: FunPtr (IO (Ptr C'THCDeviceAllocator))

foreign import ccall safe "THCCachingAllocator_getBaseAllocation"
  c_THCCachingAllocator_getBaseAllocation :: Ptr () -> Ptr CSize -> IO (Ptr ())

foreign import ccall "&THCCachingAllocator_getBaseAllocation"
  p_THCCachingAllocator_getBaseAllocation :: FunPtr (Ptr () -> Ptr CSize -> IO (Ptr ()))

foreign import ccall safe "THCCachingAllocator_recordStream"
  c_THCCachingAllocator_recordStream :: Ptr () -> Ptr C'THCStream -> IO ()

foreign import ccall "&THCCachingAllocator_recordStream"
  p_THCCachingAllocator_recordStream :: FunPtr (Ptr () -> Ptr C'THCStream -> IO ())

foreign import ccall safe "THCCachingAllocator_currentMemoryAllocated"
  c_THCCachingAllocator_currentMemoryAllocated :: CInt -> IO CULong

foreign import ccall "&THCCachingAllocator_currentMemoryAllocated"
  p_THCCachingAllocator_currentMemoryAllocated :: FunPtr (CInt -> IO CULong)

foreign import ccall safe "THCCachingAllocator_maxMemoryAllocated"
  c_THCCachingAllocator_maxMemoryAllocated :: CInt -> IO CULong

foreign import ccall "&THCCachingAllocator_maxMemoryAllocated"
  p_THCCachingAllocator_maxMemoryAllocated :: FunPtr (CInt -> IO CULong)

foreign import ccall safe "THCCachingAllocator_currentMemoryCached"
  c_THCCachingAllocator_currentMemoryCached :: CInt -> IO CULong

foreign import ccall "&THCCachingAllocator_currentMemoryCached"
  p_THCCachingAllocator_currentMemoryCached :: FunPtr (CInt -> IO CULong)

foreign import ccall safe "THCCachingAllocator_maxMemoryCached"
  c_THCCachingAllocator_maxMemoryCached :: CInt -> IO CULong

foreign import ccall "&THCCachingAllocator_maxMemoryCached"
  p_THCCachingAllocator_maxMemoryCached :: FunPtr (CInt -> IO CULong)

foreign import ccall safe "THCCachingHostAllocator_recordEvent"
  c_THCCachingHostAllocator_recordEvent :: Ptr () -> Ptr C'THCStream -> IO CInt

foreign import ccall "&THCCachingHostAllocator_recordEvent"
  p_THCCachingHostAllocator_recordEvent :: FunPtr (Ptr () -> Ptr C'THCStream -> IO CInt)

foreign import ccall safe "THCCachingHostAllocator_emptyCache"
  c_THCCachingHostAllocator_emptyCache :: IO ()

foreign import ccall "&THCCachingHostAllocator_emptyCache"
  p_THCCachingHostAllocator_emptyCache :: FunPtr (IO ())

foreign import ccall safe "__THCudaCheck"
  c___THCudaCheck :: CInt -> Ptr CChar -> CInt -> IO ()

foreign import ccall "&__THCudaCheck"
  p___THCudaCheck :: FunPtr (CInt -> Ptr CChar -> CInt -> IO ())

foreign import ccall safe "__THCudaCheckWarn"
  c___THCudaCheckWarn :: CInt -> Ptr CChar -> CInt -> IO ()

foreign import ccall "&__THCudaCheckWarn"
  p___THCudaCheckWarn :: FunPtr (CInt -> Ptr CChar -> CInt -> IO ())

foreign import ccall safe "THCState_alloc"
  c_THCState_alloc :: IO (Ptr C'THCState)

foreign import ccall "&THCState_alloc"
  p_THCState_alloc :: FunPtr (IO (Ptr C'THCState))

foreign import ccall safe "THCState_free"
  c_THCState_free :: Ptr C'THCState -> IO ()

foreign import ccall "&THCState_free"
  p_THCState_free :: FunPtr (Ptr C'THCState -> IO ())

foreign import ccall safe "THCudaInit"
  c_THCudaInit :: Ptr C'THCState -> IO ()

foreign import ccall "&THCudaInit"
  p_THCudaInit :: FunPtr (Ptr C'THCState -> IO ())

foreign import ccall safe "THCudaShutdown"
  c_THCudaShutdown :: Ptr C'THCState -> IO ()

foreign import ccall "&THCudaShutdown"
  p_THCudaShutdown :: FunPtr (Ptr C'THCState -> IO ())

foreign import ccall safe "THCMagma_init"
  c_THCMagma_init :: Ptr C'THCState -> IO ()

foreign import ccall "&THCMagma_init"
  p_THCMagma_init :: FunPtr (Ptr C'THCState -> IO ())

foreign import ccall safe "THCSetGCHandler"
  c_THCSetGCHandler :: Ptr C'THCState -> FunPtr (Ptr () -> IO ()) -> Ptr () -> IO ()

foreign import ccall "&THCSetGCHandler"
  p_THCSetGCHandler :: FunPtr (Ptr C'THCState -> FunPtr (Ptr () -> IO ()) -> Ptr () -> IO ())

foreign import ccall safe "THCHeapUpdate"
  c_THCHeapUpdate :: Ptr C'THCState -> CPtrdiff -> IO ()

foreign import ccall "&THCHeapUpdate"
  p_THCHeapUpdate :: FunPtr (Ptr C'THCState -> CPtrdiff -> IO ())

foreign import ccall safe "THCState_getNumDevices"
  c_THCState_getNumDevices :: Ptr C'THCState -> IO CInt

foreign import ccall "&THCState_getNumDevices"
  p_THCState_getNumDevices :: FunPtr (Ptr C'THCState -> IO CInt)

foreign import ccall safe "THCState_getDevice"
  c_THCState_getDevice :: Ptr C'THCState -> IO CInt

foreign import ccall "&THCState_getDevice"
  p_THCState_getDevice :: FunPtr (Ptr C'THCState -> IO CInt)

foreign import ccall safe "THCState_setDevice"
  c_THCState_setDevice :: Ptr C'THCState -> CInt -> IO ()

foreign import ccall "&THCState_setDevice"
  p_THCState_setDevice :: FunPtr (Ptr C'THCState -> CInt -> IO ())

foreign import ccall safe "THCState_synchronize"
  c_THCState_synchronize :: Ptr C'THCState -> IO ()

foreign import ccall "&THCState_synchronize"
  p_THCState_synchronize :: FunPtr (Ptr C'THCState -> IO ())

foreign import ccall safe "THCState_getPeerToPeerAccess"
  c_THCState_getPeerToPeerAccess :: Ptr C'THCState -> CInt -> CInt -> IO CInt

foreign import ccall "&THCState_getPeerToPeerAccess"
  p_THCState_getPeerToPeerAccess :: FunPtr (Ptr C'THCState -> CInt -> CInt -> IO CInt)

foreign import ccall safe "THCState_setPeerToPeerAccess"
  c_THCState_setPeerToPeerAccess :: Ptr C'THCState -> CInt -> CInt -> CInt -> IO ()

foreign import ccall "&THCState_setPeerToPeerAccess"
  p_THCState_setPeerToPeerAccess :: FunPtr (Ptr C'THCState -> CInt -> CInt -> CInt -> IO ())

foreign import ccall safe "THCState_getKernelPeerToPeerAccessEnabled"
  c_THCState_getKernelPeerToPeerAccessEnabled :: Ptr C'THCState -> IO CInt

foreign import ccall "&THCState_getKernelPeerToPeerAccessEnabled"
  p_THCState_getKernelPeerToPeerAccessEnabled :: FunPtr (Ptr C'THCState -> IO CInt)

foreign import ccall safe "THCState_setKernelPeerToPeerAccessEnabled"
  c_THCState_setKernelPeerToPeerAccessEnabled :: Ptr C'THCState -> CInt -> IO ()

foreign import ccall "&THCState_setKernelPeerToPeerAccessEnabled"
  p_THCState_setKernelPeerToPeerAccessEnabled :: FunPtr (Ptr C'THCState -> CInt -> IO ())

foreign import ccall safe "THCState_reserveStreams"
  c_THCState_reserveStreams :: Ptr C'THCState -> CInt -> CInt -> IO ()

foreign import ccall "&THCState_reserveStreams"
  p_THCState_reserveStreams :: FunPtr (Ptr C'THCState -> CInt -> CInt -> IO ())

foreign import ccall safe "THCState_getNumStreams"
  c_THCState_getNumStreams :: Ptr C'THCState -> IO CInt

foreign import ccall "&THCState_getNumStreams"
  p_THCState_getNumStreams :: FunPtr (Ptr C'THCState -> IO CInt)

foreign import ccall safe "THCState_getStream"
  c_THCState_getStream :: Ptr C'THCState -> IO (Ptr C'THCStream)

foreign import ccall "&THCState_getStream"
  p_THCState_getStream :: FunPtr (Ptr C'THCState -> IO (Ptr C'THCStream))

foreign import ccall safe "THCState_setStream"
  c_THCState_setStream :: Ptr C'THCState -> Ptr C'THCStream -> IO ()

foreign import ccall "&THCState_setStream"
  p_THCState_setStream :: FunPtr (Ptr C'THCState -> Ptr C'THCStream -> IO ())

foreign import ccall safe "THCState_getCurrentStream"
  c_THCState_getCurrentStream :: Ptr C'THCState -> IO (Ptr ())

foreign import ccall "&THCState_getCurrentStream"
  p_THCState_getCurrentStream :: FunPtr (Ptr C'THCState -> IO (Ptr ()))

foreign import ccall safe "THCState_getCurrentStreamOnDevice"
  c_THCState_getCurrentStreamOnDevice :: Ptr C'THCState -> CInt -> IO (Ptr ())

foreign import ccall "&THCState_getCurrentStreamOnDevice"
  p_THCState_getCurrentStreamOnDevice :: FunPtr (Ptr C'THCState -> CInt -> IO (Ptr ()))

foreign import ccall safe "THCState_getDeviceStream"
  c_THCState_getDeviceStream :: Ptr C'THCState -> CInt -> CInt -> IO (Ptr ())

foreign import ccall "&THCState_getDeviceStream"
  p_THCState_getDeviceStream :: FunPtr (Ptr C'THCState -> CInt -> CInt -> IO (Ptr ()))

foreign import ccall safe "THCState_getCurrentStreamIndex"
  c_THCState_getCurrentStreamIndex :: Ptr C'THCState -> IO CInt

foreign import ccall "&THCState_getCurrentStreamIndex"
  p_THCState_getCurrentStreamIndex :: FunPtr (Ptr C'THCState -> IO CInt)

foreign import ccall safe "THCState_setCurrentStreamIndex"
  c_THCState_setCurrentStreamIndex :: Ptr C'THCState -> CInt -> IO ()

foreign import ccall "&THCState_setCurrentStreamIndex"
  p_THCState_setCurrentStreamIndex :: FunPtr (Ptr C'THCState -> CInt -> IO ())

foreign import ccall safe "THCState_reserveBlasHandles"
  c_THCState_reserveBlasHandles :: Ptr C'THCState -> CInt -> IO ()

foreign import ccall "&THCState_reserveBlasHandles"
  p_THCState_reserveBlasHandles :: FunPtr (Ptr C'THCState -> CInt -> IO ())

foreign import ccall safe "THCState_getNumBlasHandles"
  c_THCState_getNumBlasHandles :: Ptr C'THCState -> IO CInt

foreign import ccall "&THCState_getNumBlasHandles"
  p_THCState_getNumBlasHandles :: FunPtr (Ptr C'THCState -> IO CInt)

foreign import ccall safe "THCState_getCurrentBlasHandleIndex"
  c_THCState_getCurrentBlasHandleIndex :: Ptr C'THCState -> IO CInt

foreign import ccall "&THCState_getCurrentBlasHandleIndex"
  p_THCState_getCurrentBlasHandleIndex :: FunPtr (Ptr C'THCState -> IO CInt)

foreign import ccall safe "THCState_setCurrentBlasHandleIndex"
  c_THCState_setCurrentBlasHandleIndex :: Ptr C'THCState -> CInt -> IO ()

foreign import ccall "&THCState_setCurrentBlasHandleIndex"
  p_THCState_setCurrentBlasHandleIndex :: FunPtr (Ptr C'THCState -> CInt -> IO ())

foreign import ccall safe "THCState_getCurrentBlasHandle"
  c_THCState_getCurrentBlasHandle :: Ptr C'THCState -> IO (Ptr ())

foreign import ccall "&THCState_getCurrentBlasHandle"
  p_THCState_getCurrentBlasHandle :: FunPtr (Ptr C'THCState -> IO (Ptr ()))

foreign import ccall safe "THCState_getDeviceBlasHandle"
  c_THCState_getDeviceBlasHandle :: Ptr C'THCState -> CInt -> CInt -> IO (Ptr ())

foreign import ccall "&THCState_getDeviceBlasHandle"
  p_THCState_getDeviceBlasHandle :: FunPtr (Ptr C'THCState -> CInt -> CInt -> IO (Ptr ()))

foreign import ccall safe "THCState_reserveSparseHandles"
  c_THCState_reserveSparseHandles :: Ptr C'THCState -> CInt -> IO ()

foreign import ccall "&THCState_reserveSparseHandles"
  p_THCState_reserveSparseHandles :: FunPtr (Ptr C'THCState -> CInt -> IO ())

foreign import ccall safe "THCState_getNumSparseHandles"
  c_THCState_getNumSparseHandles :: Ptr C'THCState -> IO CInt

foreign import ccall "&THCState_getNumSparseHandles"
  p_THCState_getNumSparseHandles :: FunPtr (Ptr C'THCState -> IO CInt)

foreign import ccall safe "THCState_getCurrentSparseHandleIndex"
  c_THCState_getCurrentSparseHandleIndex :: Ptr C'THCState -> IO CInt

foreign import ccall "&THCState_getCurrentSparseHandleIndex"
  p_THCState_getCurrentSparseHandleIndex :: FunPtr (Ptr C'THCState -> IO CInt)

foreign import ccall safe "THCState_setCurrentSparseHandleIndex"
  c_THCState_setCurrentSparseHandleIndex :: Ptr C'THCState -> CInt -> IO ()

foreign import ccall "&THCState_setCurrentSparseHandleIndex"
  p_THCState_setCurrentSparseHandleIndex :: FunPtr (Ptr C'THCState -> CInt -> IO ())

foreign import ccall safe "THCState_getCurrentSparseHandle"
  c_THCState_getCurrentSparseHandle :: Ptr C'THCState -> IO (Ptr ())

foreign import ccall "&THCState_getCurrentSparseHandle"
  p_THCState_getCurrentSparseHandle :: FunPtr (Ptr C'THCState -> IO (Ptr ()))

foreign import ccall safe "THCState_getDeviceSparseHandle"
  c_THCState_getDeviceSparseHandle :: Ptr C'THCState -> CInt -> CInt -> IO (Ptr ())

foreign import ccall "&THCState_getDeviceSparseHandle"
  p_THCState_getDeviceSparseHandle :: FunPtr (Ptr C'THCState -> CInt -> CInt -> IO (Ptr ()))

foreign import ccall safe "THCState_getCurrentDeviceScratchSpace"
  c_THCState_getCurrentDeviceScratchSpace :: Ptr C'THCState -> IO (Ptr ())

foreign import ccall "&THCState_getCurrentDeviceScratchSpace"
  p_THCState_getCurrentDeviceScratchSpace :: FunPtr (Ptr C'THCState -> IO (Ptr ()))

foreign import ccall safe "THCState_getDeviceScratchSpace"
  c_THCState_getDeviceScratchSpace :: Ptr C'THCState -> CInt -> CInt -> IO (Ptr ())

foreign import ccall "&THCState_getDeviceScratchSpace"
  p_THCState_getDeviceScratchSpace :: FunPtr (Ptr C'THCState -> CInt -> CInt -> IO (Ptr ()))

foreign import ccall safe "THCState_getCurrentDeviceScratchSpaceSize"
  c_THCState_getCurrentDeviceScratchSpaceSize :: Ptr C'THCState -> IO CSize

foreign import ccall "&THCState_getCurrentDeviceScratchSpaceSize"
  p_THCState_getCurrentDeviceScratchSpaceSize :: FunPtr (Ptr C'THCState -> IO CSize)

foreign import ccall safe "THCState_getDeviceScratchSpaceSize"
  c_THCState_getDeviceScratchSpaceSize :: Ptr C'THCState -> CInt -> IO CSize

foreign import ccall "&THCState_getDeviceScratchSpaceSize"
  p_THCState_getDeviceScratchSpaceSize :: FunPtr (Ptr C'THCState -> CInt -> IO CSize)

foreign import ccall safe "THCState_getDeviceAllocator"
  c_THCState_getDeviceAllocator :: Ptr C'THCState -> IO (Ptr C'THCDeviceAllocator)

foreign import ccall "&THCState_getDeviceAllocator"
  p_THCState_getDeviceAllocator :: FunPtr (Ptr C'THCState -> IO (Ptr C'THCDeviceAllocator))

foreign import ccall safe "THCState_setDeviceAllocator"
  c_THCState_setDeviceAllocator :: Ptr C'THCState -> Ptr C'THCDeviceAllocator -> IO ()

foreign import ccall "&THCState_setDeviceAllocator"
  p_THCState_setDeviceAllocator :: FunPtr (Ptr C'THCState -> Ptr C'THCDeviceAllocator -> IO ())

foreign import ccall safe "THCudaMalloc"
  c_THCudaMalloc :: Ptr C'THCState -> Ptr (Ptr ()) -> CSize -> IO CInt

foreign import ccall "&THCudaMalloc"
  p_THCudaMalloc :: FunPtr (Ptr C'THCState -> Ptr (Ptr ()) -> CSize -> IO CInt)

foreign import ccall safe "THCudaFree"
  c_THCudaFree :: Ptr C'THCState -> Ptr () -> IO CInt

foreign import ccall "&THCudaFree"
  p_THCudaFree :: FunPtr (Ptr C'THCState -> Ptr () -> IO CInt)

foreign import ccall safe "THCudaMemGetInfo"
  c_THCudaMemGetInfo :: Ptr C'THCState -> Ptr CSize -> Ptr CSize -> IO CInt

foreign import ccall "&THCudaMemGetInfo"
  p_THCudaMemGetInfo :: FunPtr (Ptr C'THCState -> Ptr CSize -> Ptr CSize -> IO CInt)

foreign import ccall safe "THCudaMemGetInfoCached"
  c_THCudaMemGetInfoCached :: Ptr C'THCState -> Ptr CSize -> Ptr CSize -> Ptr CSize -> IO CInt

foreign import ccall "&THCudaMemGetInfoCached"
  p_THCudaMemGetInfoCached :: FunPtr (Ptr C'THCState -> Ptr CSize -> Ptr CSize -> Ptr CSize -> IO CInt)

foreign import ccall safe "THCState_getCudaHostAllocator"
  c_THCState_getCudaHostAllocator :: Ptr C'THCState -> IO (Ptr C'THAllocator)

foreign import ccall "&THCState_getCudaHostAllocator"
  p_THCState_getCudaHostAllocator :: FunPtr (Ptr C'THCState -> IO (Ptr C'THAllocator))

foreign import ccall safe "THCState_getCudaUVAAllocator"
  c_THCState_getCudaUVAAllocator :: Ptr C'THCState -> IO (Ptr C'THAllocator)

foreign import ccall "&THCState_getCudaUVAAllocator"
  p_THCState_getCudaUVAAllocator :: FunPtr (Ptr C'THCState -> IO (Ptr C'THAllocator))

foreign import ccall safe "THCState_isCachingAllocatorEnabled"
  c_THCState_isCachingAllocatorEnabled :: Ptr C'THCState -> IO CInt

foreign import ccall "&THCState_isCachingAllocatorEnabled"
  p_THCState_isCachingAllocatorEnabled :: FunPtr (Ptr C'THCState -> IO CInt)

foreign import ccall safe "THCudaHostAlloc"
  c_THCudaHostAlloc :: Ptr C'THCState -> CSize -> IO (Ptr ())

foreign import ccall "&THCudaHostAlloc"
  p_THCudaHostAlloc :: FunPtr (Ptr C'THCState -> CSize -> IO (Ptr ()))

foreign import ccall safe "THCudaHostFree"
  c_THCudaHostFree :: Ptr C'THCState -> Ptr () -> IO ()

foreign import ccall "&THCudaHostFree"
  p_THCudaHostFree :: FunPtr (Ptr C'THCState -> Ptr () -> IO ())

foreign import ccall safe "THCudaHostRecord"
  c_THCudaHostRecord :: Ptr C'THCState -> Ptr () -> IO ()

foreign import ccall "&THCudaHostRecord"
  p_THCudaHostRecord :: FunPtr (Ptr C'THCState -> Ptr () -> IO ())

foreign import ccall safe "THCStream_new"
  c_THCStream_new :: CInt -> IO (Ptr C'THCStream)

foreign import ccall "&THCStream_new"
  p_THCStream_new :: FunPtr (CInt -> IO (Ptr C'THCStream))

foreign import ccall safe "THCStream_newWithPriority"
  c_THCStream_newWithPriority :: CInt -> CInt -> IO (Ptr C'THCStream)

foreign import ccall "&THCStream_newWithPriority"
  p_THCStream_newWithPriority :: FunPtr (CInt -> CInt -> IO (Ptr C'THCStream))

foreign import ccall safe "THCStream_defaultStream"
  c_THCStream_defaultStream :: CInt -> IO (Ptr C'THCStream)

foreign import ccall "&THCStream_defaultStream"
  p_THCStream_defaultStream :: FunPtr (CInt -> IO (Ptr C'THCStream))

foreign import ccall safe "THCStream_retain"
  c_THCStream_retain :: Ptr C'THCStream -> IO ()

foreign import ccall "&THCStream_retain"
  p_THCStream_retain :: FunPtr (Ptr C'THCStream -> IO ())

foreign import ccall safe "THCStream_free"
  c_THCStream_free :: Ptr C'THCStream -> IO ()

foreign import ccall "&THCStream_free"
  p_THCStream_free :: FunPtr (Ptr C'THCStream -> IO ())

foreign import ccall "&THDefaultAllocator"
  p_THDefaultAllocator :: Ptr C'THAllocator

foreign import ccall "&THMapAllocator"
  p_THMapAllocator :: Ptr C'THAllocator

foreign import ccall "&THRefcountedMapAllocator"
  p_THRefcountedMapAllocator :: Ptr C'THAllocator

foreign import ccall "&THCudaHostAllocator"
  p_THCudaHostAllocator :: Ptr C'THAllocator

foreign import ccall "&THCUVAAllocator"
  p_THCUVAAllocator :: Ptr C'THAllocator

foreign import ccall "&THCCachingHostAllocator"
  p_THCCachingHostAllocator :: Ptr C'THAllocator
