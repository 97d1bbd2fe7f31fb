"""Wrong: a later road between the same junctions overwrites an earlier one."""
from heapq import heappop, heappush

for _ in range(int(input())):
    n, m = map(int, input().split())
    roads = [{} for _ in range(n + 1)]
    for _ in range(m):
        u, v, w = map(int, input().split())
        roads[u][v] = w
    time, before, queue = {}, {}, [(0, 1, 0)]
    while queue:
        now, u, previous = heappop(queue)
        if u not in time:
            time[u], before[u] = now, previous
            for v, w in roads[u].items():
                heappush(queue, (now + w, v, u))
    if n not in time:
        print(-1)
        continue
    route = [n]
    while route[-1] != 1:
        route.append(before[route[-1]])
    print(time[n])
    print(len(route), *reversed(route))
