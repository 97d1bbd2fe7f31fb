"""Wrong: computes the running totals once."""
from itertools import accumulate

for _ in range(int(input())):
    n, q = map(int, input().split())
    amounts = [0] + list(map(int, input().split()))
    totals = list(accumulate(amounts))
    for _ in range(q):
        kind, first, second = input().split()
        if kind == "set":
            amounts[int(first)] = int(second)
        else:
            print(totals[int(second)] - totals[int(first) - 1])
