problem_format_version: 2025-09
name: The Quickest Route
uuid: 01bcf62a-ee86-4e87-96a1-9bdffbeeeb38
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 2
