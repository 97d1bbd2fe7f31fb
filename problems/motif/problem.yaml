problem_format_version: 2025-09
name: Finding a Motif
uuid: f1b6ca1f-2e08-46bc-bd01-6f4e4e3dd053
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 1
