"""Works out, from the whole map, which squares are within one step, within two, and so on."""
for _ in range(int(input())):
    h, w = map(int, input().split())
    assert h * w <= 100, "too large for a brute force"
    paths = {(r, c): mark for r in range(h) for c, mark in enumerate(input()) if mark != "#"}
    within = {square for square in paths if paths[square] == "S"}
    for steps in range(h * w):
        if any(paths[square] == "E" for square in within):
            print(steps)
            break
        within |= {(r, c) for r, c in paths if within & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}}
    else:
        print(-1)
