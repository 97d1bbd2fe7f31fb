problem_format_version: 2025-09
type: [scoring, interactive]
name: The Guessing Game
uuid: 1f0377db-fce7-49cc-8209-96834774cdb9
license: cc0
rights_owner: The Umpire authors
keywords: [searching, binary search, games]
limits:
  time_limit: 1
