"""Drives every route that passes no junction twice."""


def routes(roads, goal, time, route):
    if route[-1] == goal:
        yield time, route
    for u, v, w in roads:
        if u == route[-1] and v not in route:
            yield from routes(roads, goal, time + w, route + [v])


for _ in range(int(input())):
    n, m = map(int, input().split())
    assert m <= 20, "too large for a brute force"
    roads = [tuple(map(int, input().split())) for _ in range(m)]
    time, route = min(routes(roads, n, 0, [1]), default=(-1, None))
    print(time)
    if route:
        print(len(route), *route)
