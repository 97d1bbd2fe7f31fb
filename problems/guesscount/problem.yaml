problem_format_version: 2025-09
type: scoring
name: How Many Guesses?
uuid: 42b2b108-f9fa-446a-b6a6-be13bfb26196
license: cc0
rights_owner: The Umpire authors
keywords: [searching, binary search, lower bounds]
limits:
  time_limit: 1
