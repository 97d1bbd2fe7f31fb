"""Looks at every book for every customer."""
for _ in range(int(input())):
    n, q = map(int, input().split())
    assert n * q <= 10**4, "too large for a brute force"
    prices = list(map(int, input().split()))
    ranges = [tuple(map(int, input().split())) for _ in range(q)]
    print(*(sum(low <= price <= high for price in prices) for low, high in ranges))
