problem_format_version: 2025-09
name: Matching Brackets
uuid: 88b34107-1291-4c04-b8f1-5eb917358900
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 1
