problem_format_version: 2025-09
name: Down the Hill
uuid: 398b8c05-e2bc-48f0-ac18-356323787730
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 1
