"""Wrong: misses the overtakes of a cyclist who is also overtaken."""
for _ in range(int(input())):
    input()
    finish = map(int, input().split())
    print(sum(max(0, start - place) for place, start in enumerate(finish, 1)))
