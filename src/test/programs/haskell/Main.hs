import Control.Monad
import Data.Array.IO
import qualified Data.ByteString.Char8 as Bytes
import Helper

depth :: Int -> Int
depth n = if n == 0 then 0 else (depth (n - 1) * 31 + n) `mod` 1000003

main :: IO ()
main = do
  task <- getLine
  if task == "sum" then Bytes.getLine >>= print . total else getLine >>= perform task

perform :: String -> String -> IO ()
perform task line = case task of
  "text" -> putStrLn ("«" ++ line ++ "»")
  "device" -> readFile "/dev/stdin" >>= putStrLn . last . lines
  "deep" -> print (depth n)
  "hold" -> do
    blocks <- newArray (0, n - 1) Bytes.empty :: IO (IOArray Int Bytes.ByteString)
    forM_ [0 .. n + 4000] $ \i -> writeArray blocks (i `mod` n) $! Bytes.replicate 65536 (toEnum (i `mod` 99))
    getElems blocks >>= print . length
  "huge" -> (newArray (1, n) 1 :: IO (IOUArray Int Int)) >>= (`readArray` n) >>= print
  "power" -> print (2 ^ n :: Integer)
  "divide" -> print (100 `div` n)
  "spin" -> print (until (< 0) (+ 1) (toInteger n))
  "flood" -> forever (putStrLn line)
  where
    n = read line :: Int
