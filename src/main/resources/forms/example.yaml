# The form's working example. The keys are the fields of SimpleProblem.
title: Best Streak
statement: |
  A shop has noted its profit $a_i$ for each of $n$ days; a loss is a negative profit. A *streak* is one or more days in a row. Find the largest total profit of any streak.

  ## Output

  For each test, print one line with the largest total.
input: |
  T
  repeat T:
    n     -- the number of days
    a[n]  -- their profits
where:
  - 1 <= T <= 20
  - 1 <= n <= 5000
  - -10^9 <= a <= 10^9
reference:
  language: python3
  source: |
    for _ in range(int(input())):
        input()
        profits = [int(word) for word in input().split()]
        best = ending_here = profits[0]
        for profit in profits[1:]:
            ending_here = max(ending_here + profit, profit)
            best = max(best, ending_here)
        print(best)
parts:
  - {name: small, points: 30, where: [n <= 20]}
  - {name: large, points: 70}
wrongSolutions:
  - hint: A streak has at least one day, even if every day is a loss.
    program:
      language: python3
      source: |
        for _ in range(int(input())):
            input()
            best = ending_here = 0
            for profit in map(int, input().split()):
                ending_here = max(ending_here + profit, 0)
                best = max(best, ending_here)
            print(best)
tags: [dynamic programming, arrays]
difficulty: easy
editorial: |
  The best streak that ends on day $i$ is either that day alone, or that day after the best streak that ends on day $i - 1$. One pass over the days therefore finds the best of all, in $O(n)$ time. The totals need 64 bits.
