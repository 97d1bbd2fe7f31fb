problem_format_version: 2025-09
name: Prime Factors
uuid: 95d220c4-8a07-4855-a662-117140e15e74
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 2
