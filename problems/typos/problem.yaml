problem_format_version: 2025-09
name: Counting Typos
uuid: 3aea9a98-67b9-4f93-8283-83c18288acab
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 3
