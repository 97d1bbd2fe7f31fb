"""Exits with 42 if the input obeys the statement, and with 43 if not."""
import sys


def require(condition, rule):
    if not condition:
        print(rule, file=sys.stderr)
        sys.exit(43)


tests = int(input())
require(1 <= tests <= 10, "T must be from 1 to 10")
for _ in range(tests):
    n = int(input())
    profits = [int(word) for word in input().split()]
    require(1 <= n <= 5000 and len(profits) == n, "n must be from 1 to 5000, with n numbers after it")
    require(all(abs(profit) <= 1000 for profit in profits), "a profit must be from -1000 to 1000")
require(sys.stdin.read() == "", "nothing may follow the last test")
sys.exit(42)
