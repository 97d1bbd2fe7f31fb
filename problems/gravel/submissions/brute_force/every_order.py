"""Tries every pair of heaps at every step."""
from functools import lru_cache
from itertools import combinations


@lru_cache(maxsize=None)
def least_cost(heaps):
    costs = []
    for i, j in combinations(range(len(heaps)), 2):
        joined = heaps[i] + heaps[j]
        others = heaps[:i] + heaps[i + 1 : j] + heaps[j + 1 :]
        costs.append(joined + least_cost(tuple(sorted(others + (joined,)))))
    return min(costs, default=0)


for _ in range(int(input())):
    assert int(input()) <= 7, "too large for a brute force"
    print(least_cost(tuple(map(int, input().split()))))
