"""Wrong: adds up the two deepest branches of hut 0."""
for _ in range(int(input())):
    n = int(input())
    trails = [[] for _ in range(n)]
    for _ in range(n - 1):
        u, v, w = map(int, input().split())
        trails[u].append((v, w))
        trails[v].append((u, w))
    depths = []
    for first, length in trails[0]:
        hikes = [(length, first, 0)]
        for metres, hut, before in hikes:
            hikes.extend((metres + w, v, hut) for v, w in trails[hut] if v != before)
        depths.append(max(hikes)[0])
    print(sum(sorted(depths)[-2:]))
