problem_format_version: 2025-09
name: A Day of Talks
uuid: 541bce50-24e7-42d3-9c30-a6a103799aed
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 1
