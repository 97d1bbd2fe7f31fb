problem_format_version: 2025-09
type: scoring
name: Marbles
uuid: b032ca39-6299-4c10-8ce2-0b2ea3a64466
license: cc0
rights_owner: The Umpire authors
keywords: [games, dynamic programming]
limits:
  time_limit: 2
