"""Wrong: takes the start from whichever job frees this one, and not from the one that ends last."""
for _ in range(int(input())):
    n, m = map(int, input().split())
    end = [0] + list(map(int, input().split()))
    later = [[] for _ in end]
    waits_for = [0] * (n + 1)
    for _ in range(m):
        u, v = map(int, input().split())
        later[u].append(v)
        waits_for[v] += 1
    ready = [job for job in range(1, n + 1) if waits_for[job] == 0]
    for u in ready:
        for v in later[u]:
            waits_for[v] -= 1
            if waits_for[v] == 0:
                end[v] += end[u]
                ready.append(v)
    print(max(end))
