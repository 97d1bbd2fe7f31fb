"""Wrong: takes the hut that a breadth-first search reaches last for the farthest."""


def last_reached(start, trails):
    hikes = [(0, start, start)]
    for metres, hut, before in hikes:
        hikes.extend((metres + w, v, hut) for v, w in trails[hut] if v != before)
    return hikes[-1]


for _ in range(int(input())):
    n = int(input())
    trails = [[] for _ in range(n)]
    for _ in range(n - 1):
        u, v, w = map(int, input().split())
        trails[u].append((v, w))
        trails[v].append((u, w))
    print(last_reached(last_reached(0, trails)[1], trails)[0])
