"""Wrong: assumes that the numbers are a topological order."""
for _ in range(int(input())):
    n, m = map(int, input().split())
    minutes = [0] + list(map(int, input().split()))
    end = minutes[:]
    for v, u in sorted(tuple(map(int, input().split()))[::-1] for _ in range(m)):
        end[v] = max(end[v], end[u] + minutes[v])
    print(max(end))
