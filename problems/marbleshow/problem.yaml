problem_format_version: 2025-09
type: [pass-fail, interactive]
name: Beat the Host
uuid: 4e42a1be-6e2f-46e8-83b9-9c482f25abb5
license: cc0
rights_owner: The Umpire authors
keywords: [games, dynamic programming]
limits:
  time_limit: 1
