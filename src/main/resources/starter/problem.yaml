problem_format_version: 2025-09
name: Best Streak
uuid: @@uuid@@
limits:
  time_limit: 2 # seconds; leave it out to have it derived from the accepted solutions
