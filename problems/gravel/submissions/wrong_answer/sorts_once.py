"""Wrong: adds the heaps to the first one, from the lightest up."""
from itertools import accumulate

for _ in range(int(input())):
    input()
    heaps = sorted(map(int, input().split()))
    print(sum(accumulate(heaps)) - heaps[0])
