"""Wrong: walks inwards over the prices as they come."""
for _ in range(int(input())):
    n, s = map(int, input().split())
    prices = list(map(int, input().split()))
    left, right = 0, n - 1
    while left < right and prices[left] + prices[right] != s:
        if prices[left] + prices[right] < s:
            left += 1
        else:
            right -= 1
    print("YES" if left < right else "NO")
