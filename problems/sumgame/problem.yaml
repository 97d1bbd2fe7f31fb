# The game is that of UVa 10891. The statement, data and programs are our own.
problem_format_version: 2025-09
type: scoring
name: The Game of Sums
uuid: eb386914-6df6-44d6-8e5d-7059d62496fd
license: cc0
rights_owner: The Umpire authors
keywords: [games, dynamic programming]
limits:
  time_limit: 3
