"""Wrong: accepts the n - 1 cheapest offers."""
for _ in range(int(input())):
    n, m = map(int, input().split())
    print(sum(sorted(int(input().split()[2]) for _ in range(m))[: n - 1]))
