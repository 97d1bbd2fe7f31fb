problem_format_version: 2025-09
name: Building a House
uuid: 965c1365-78fb-4536-aade-26d72340f8c2
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 2
