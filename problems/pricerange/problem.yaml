problem_format_version: 2025-09
name: Within Budget
uuid: d0d8d65f-9852-4f71-978b-a24d9de95076
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 1
