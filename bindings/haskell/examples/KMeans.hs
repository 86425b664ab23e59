-- | Lloyd's algorithm. Each point, and each centre, is a row.
module KMeans (kMeans) where

import THC.Array (Array, Axes (..), (==.), (>.))
import qualified THC.Array as A

-- | The centres after this many rounds, from the first guess. One that has no points stays.
kMeans :: Int -> Array Float -> Array Float -> IO (Array Float)
kMeans rounds points = A.iterate rounds $ \centres ->
  let nearest = A.argmin 1 (A.sum (Over [2]) ((A.expandDims [1] points - centres) ** 2))
      labels = A.arange 0 (fromIntegral (head (A.shape centres))) 1
      members = A.transpose (A.convert (A.expandDims [1] nearest ==. labels))
      counts = A.sum (Keeping [1]) members
   in A.choose (counts >. 0) (A.matmul members points / counts) centres
