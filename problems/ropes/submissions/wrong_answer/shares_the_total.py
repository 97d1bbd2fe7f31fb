"""Wrong: assumes that nothing is thrown away."""
for _ in range(int(input())):
    n, k = map(int, input().split())
    print(f"{sum(map(float, input().split())) / k:.9f}")
