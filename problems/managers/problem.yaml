problem_format_version: 2025-09
name: Who Decides?
uuid: a65bb8ca-53f1-450d-b290-48a831c18770
license: cc0
rights_owner: The Umpire authors
limits:
  time_limit: 2
