for _ in range(int(input())):
    n = int(input())
    k = int(input())
    position = 0
    for size in range(1, n + 1):
        position = (position + k) % size
    print(position + 1)
