# Without a reference, the description only validates the stored cases, and students can send only programs.
input: |
  T
  repeat T:
    N
    K
where:
  - 1 <= T <= 10
  - 1 <= N <= 10^5
  - 1 <= K <= 10^9
difficulty: easy
