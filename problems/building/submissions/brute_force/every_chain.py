"""Follows every chain of jobs that must be done one after another."""


def longest_from(job, minutes, rules):
    return minutes[job - 1] + max((longest_from(v, minutes, rules) for u, v in rules if u == job), default=0)


for _ in range(int(input())):
    n, m = map(int, input().split())
    assert n <= 10, "too large for a brute force"
    minutes = list(map(int, input().split()))
    rules = [tuple(map(int, input().split())) for _ in range(m)]
    print(max(longest_from(job, minutes, rules) for job in range(1, n + 1)))
