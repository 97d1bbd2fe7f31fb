problem_format_version: 2025-09
type: scoring
name: Predict the Winner
uuid: 1cbe214f-6d5a-463f-9389-a25aca8f4a9a
license: cc0
rights_owner: The Umpire authors
keywords: [recurrence, simulation]
limits:
  time_limit: 1
