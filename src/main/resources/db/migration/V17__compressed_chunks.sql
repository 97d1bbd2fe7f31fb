-- Contents may now be stored in zlib format. What is stored already stays as it is.
-- A content in its owner's row is compressed exactly when x_bytes is shorter than x_size.
alter table chunks add size integer; -- its length before compression; null in chunks of earlier releases, which are raw
