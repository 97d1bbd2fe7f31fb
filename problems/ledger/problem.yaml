problem_format_version: 2025-09
name: The Ledger
uuid: 001e9c33-2f76-4732-a1ea-0f778caf7d59
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 1
