# The game is that of UVa 847, with n = x + 1. The statement, data and programs are our own.
problem_format_version: 2025-09
type: pass-fail
name: The Multiplication Game
uuid: eea77de9-dbf8-4892-899a-15e22f139d19
license: cc0
rights_owner: The Umpire authors
keywords: [games]
limits:
  time_limit: 1
