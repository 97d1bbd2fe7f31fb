problem_format_version: 2025-09
name: The Gift Card
uuid: 398ce651-6513-4b06-a64f-55b0b67476cc
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 1
