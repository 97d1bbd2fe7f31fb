# The game is that of UVa 11489. The statement, data and programs are our own.
problem_format_version: 2025-09
type: pass-fail
name: The Digit Game
uuid: f7a021ee-8281-442e-bdaf-621801fa6aea
license: cc0
rights_owner: The Umpire authors
keywords: [games, divisibility]
limits:
  time_limit: 1
