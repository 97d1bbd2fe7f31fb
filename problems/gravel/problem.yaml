problem_format_version: 2025-09
name: Heaps of Gravel
uuid: 1ffc225f-4372-44ff-bbfb-d2908a4c1e23
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 1
