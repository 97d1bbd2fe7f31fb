module Helper (total) where

import qualified Data.ByteString.Char8 as Bytes

total :: Bytes.ByteString -> Int
total = sum . map (maybe 0 fst . Bytes.readInt) . Bytes.words
