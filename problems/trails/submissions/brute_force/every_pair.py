"""Finds the distance between every two huts, by the algorithm of Floyd and Warshall."""
from itertools import product
from math import inf

for _ in range(int(input())):
    n = int(input())
    assert n <= 15, "too large for a brute force"
    distance = [[0 if u == v else inf for v in range(n)] for u in range(n)]
    for _ in range(n - 1):
        u, v, w = map(int, input().split())
        distance[u][v] = distance[v][u] = w
    for via, u, v in product(range(n), repeat=3):
        distance[u][v] = min(distance[u][v], distance[u][via] + distance[via][v])
    print(max(map(max, distance)))
