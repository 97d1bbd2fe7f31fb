"""Builds Pascal's triangle, with exact numbers and no division."""
for _ in range(int(input())):
    n, k, p = map(int, input().split())
    assert n <= 100, "too large for a brute force"
    row = [1]
    for _ in range(n):
        row = [left + right for left, right in zip([0] + row, row + [0])]
    print(row[k] % p)
