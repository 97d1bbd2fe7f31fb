"""Wrong: takes the talks in the order of their starts."""
for _ in range(int(input())):
    talks = [tuple(map(int, input().split())) for _ in range(int(input()))]
    heard = free_from = 0
    for start, end in sorted(talks):
        if start >= free_from:
            heard, free_from = heard + 1, end
    print(heard)
