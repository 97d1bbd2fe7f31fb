problem_format_version: 2025-09
name: The Longest Hike
uuid: 987fc910-1760-46d2-874a-c34a9bb260d2
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 1
