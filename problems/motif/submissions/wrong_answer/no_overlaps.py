"""Wrong: str.count skips occurrences that overlap."""
for _ in range(int(input())):
    print(input().count(input()))
