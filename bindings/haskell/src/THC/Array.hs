-- | Arrays as in NumPy. An expression over them is a pure value, and computing one fuses it into few
-- kernels. Import this qualified, and its operators by name.
--
-- > x <- A.fromList device [2, 3] [1, 2, 3, 4, 5, 6 :: Float]
-- > let e = exp (x - A.maximum (Keeping [1]) x)
-- > softmax <- A.compute (e / A.sum (Keeping [1]) e)
--
-- Shapes are checked by libthc: what does not fit throws a 'THC.THCError' when it is computed.
module THC.Array
  ( -- * Arrays
    Array, Mask, Numeric, shape, size,

    -- ** Computing
    Arrays, compute, iterate, plan, release,

    -- ** In and out
    fromList, fromVector, toList, toVector, item, toDevice,
    fromTensor, toTensor, unsafeFromTensor, unsafeToTensor, load, loadNamed, save,

    -- ** From nothing
    scalar, full, arange, linspace, eye,

    -- * On each element
    -- | Arithmetic comes from 'Num', 'Fractional' and 'Floating'. Integers wrap, and a literal that does
    -- not fit its type throws 'THC.OutOfRange'.
    convert, min, max, clip, floor, ceiling, round, truncate, div, mod, erf, rsqrt, atan2, builtin,

    -- ** Masks
    (==.), (/=.), (<.), (<=.), (>.), (>=.), (&&.), (||.), not, isNaN, isInfinite, choose,

    -- ** Bits
    (&.), (|.), xor, complement, (<<.), (>>.),

    -- * Parts
    Index (..), (!), update, take, takeAlong, put, addAt, select, argwhere,

    -- * Shapes
    reshape, transpose, permute, broadcastTo, expandDims, squeeze, reverse,
    concat, stack, roll, pad, padEdge, padWrap,

    -- * Along axes
    Axes (..), sum, product, mean, variance, deviation, minimum, maximum, any, all, count,
    argmin, argmax, cumulativeSum, bincount, matmul,

    -- ** Order
    Order (..), sort, argsort, topK, bottomK, searchSorted, searchSortedRight,

    -- * Random numbers
    Generator, newGenerator, Random, uniform, normal, randomIntegers, draw, iterateRandom,
  )
where

import THC.Array.Compute
import THC.Array.Elementwise
import THC.Array.Reduction
import THC.Array.Shape
import THC.Array.Transfer
import THC.Array.Type
import Prelude ()
