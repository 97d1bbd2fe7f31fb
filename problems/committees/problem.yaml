problem_format_version: 2025-09
name: Counting Committees
uuid: e122074e-f171-41d1-8515-76f79e2a0cad
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 2
