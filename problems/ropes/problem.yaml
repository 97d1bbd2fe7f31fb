problem_format_version: 2025-09
name: Equal Pieces
uuid: 8c75f4ac-c87f-4763-91db-93f305260e91
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 2
