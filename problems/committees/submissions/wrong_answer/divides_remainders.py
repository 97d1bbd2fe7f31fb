"""Wrong: uses integer division on numbers that have been reduced."""


def committees(n, k, p):
    numerator = denominator = 1
    for i in range(1, k + 1):
        numerator = numerator * (n - i + 1) % p
        denominator = denominator * i % p
    return numerator // denominator


for _ in range(int(input())):
    print(committees(*map(int, input().split())))
