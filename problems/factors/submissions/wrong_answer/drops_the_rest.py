"""Wrong: loses a prime factor above the square root."""
for n in iter(lambda: int(input()), 0):
    rest, divisor = n, 2
    while divisor * divisor <= rest:
        exponent = 0
        while rest % divisor == 0:
            rest //= divisor
            exponent += 1
        if exponent:
            print(n, divisor, exponent)
        divisor += 1
