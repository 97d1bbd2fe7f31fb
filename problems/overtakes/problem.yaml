problem_format_version: 2025-09
name: Overtakes
uuid: a75e3f43-331d-4d1f-9c4b-2fe5905ae244
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 2
