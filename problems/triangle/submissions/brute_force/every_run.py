"""Skis every run."""
from itertools import accumulate, product

for _ in range(int(input())):
    n = int(input())
    assert n <= 12, "too large for a brute force"
    rows = [list(map(int, input().split())) for _ in range(n)]
    runs = (accumulate((0,) + turns) for turns in product((0, 1), repeat=n - 1))
    print(max(sum(row[gate] for row, gate in zip(rows, run)) for run in runs))
