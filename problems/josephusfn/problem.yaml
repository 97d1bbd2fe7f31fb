problem_format_version: 2025-09
type: scoring
name: Predict the Winner, as a Function
uuid: 7d0c6a52-3b1e-4f7a-9c44-52e8b6f1a0d3
license: cc0
rights_owner: The Umpire authors
keywords: [recurrence, simulation]
languages: [java, python3, cpp]
limits:
  time_limit: 1
