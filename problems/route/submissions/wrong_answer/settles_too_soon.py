"""Wrong: marks a junction when it joins the queue, as breadth-first search does."""
from heapq import heappop, heappush

for _ in range(int(input())):
    n, m = map(int, input().split())
    roads = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v, w = map(int, input().split())
        roads[u].append((v, w))
    time, before, queue = {1: 0}, {}, [(0, 1)]
    while queue:
        now, u = heappop(queue)
        for v, w in roads[u]:
            if v not in time:
                time[v], before[v] = now + w, u
                heappush(queue, (now + w, v))
    if n not in time:
        print(-1)
        continue
    route = [n]
    while route[-1] != 1:
        route.append(before[route[-1]])
    print(time[n])
    print(len(route), *reversed(route))
