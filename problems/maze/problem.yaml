problem_format_version: 2025-09
name: The Hedge Maze
uuid: 2555e108-2ec8-4f24-b91a-d591354a1c60
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 2
