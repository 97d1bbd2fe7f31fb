problem_format_version: 2025-09
name: Packing for the Market
uuid: 9825bd6e-b4ef-4f1f-8cd2-fac7fbff9233
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 3
