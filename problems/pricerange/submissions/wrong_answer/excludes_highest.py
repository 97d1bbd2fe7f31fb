"""Wrong: uses the same search for both ends of the range."""
from bisect import bisect_left

for _ in range(int(input())):
    n, q = map(int, input().split())
    prices = list(map(int, input().split()))
    ranges = [tuple(map(int, input().split())) for _ in range(q)]
    print(*(bisect_left(prices, high) - bisect_left(prices, low) for low, high in ranges))
