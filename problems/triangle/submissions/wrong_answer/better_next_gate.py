"""Wrong: looks only one row ahead."""
for _ in range(int(input())):
    gate = total = 0
    for _ in range(int(input())):
        row = list(map(int, input().split()))
        if gate + 1 < len(row) and row[gate + 1] > row[gate]:
            gate += 1
        total += row[gate]
    print(total)
