"""Wrong: treats talks that touch as overlapping."""
for _ in range(int(input())):
    talks = [tuple(map(int, input().split())) for _ in range(int(input()))]
    heard, free_from = 0, -1
    for start, end in sorted(talks, key=lambda talk: talk[1]):
        if start > free_from:
            heard, free_from = heard + 1, end
    print(heard)
