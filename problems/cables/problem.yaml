problem_format_version: 2025-09
name: Cables to the Islands
uuid: d54fd92f-b573-4dd0-a0e1-34654d8c0e7d
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 2
