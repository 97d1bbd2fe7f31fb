problem_format_version: 2025-09
type: pass-fail
name: Find a Winning Move
uuid: 34c5588c-a45e-4eba-a7ae-89f283cd8b03
license: cc0
rights_owner: The Umpire authors
keywords: [games, bit operations]
limits:
  time_limit: 1
