"""Wrong: searches among the lengths with two decimals."""
for _ in range(int(input())):
    n, k = map(int, input().split())
    ropes = [round(float(rope) * 100) for rope in input().split()]
    low, high = 0, max(ropes)
    while low < high:
        length = (low + high + 1) // 2
        if sum(rope // length for rope in ropes) >= k:
            low = length
        else:
            high = length - 1
    print(f"{low / 100:.9f}")
