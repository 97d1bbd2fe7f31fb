"""Wrong: remembers which islands have a cable, and not which are joined."""
for _ in range(int(input())):
    n, m = map(int, input().split())
    offers = [tuple(map(int, input().split())) for _ in range(m)]
    reached, total = set(), 0
    for u, v, w in sorted(offers, key=lambda offer: offer[2]):
        if u not in reached or v not in reached:
            reached |= {u, v}
            total += w
    print(total)
