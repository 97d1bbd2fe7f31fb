"""Wrong: inserts and deletes only at the end."""
from itertools import zip_longest

for _ in range(int(input())):
    print(sum(x != y for x, y in zip_longest(input(), input())))
