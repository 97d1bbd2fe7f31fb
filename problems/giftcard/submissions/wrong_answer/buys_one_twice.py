"""Wrong: finds a price that is half of the card as its own partner."""
for _ in range(int(input())):
    n, s = map(int, input().split())
    prices = set(map(int, input().split()))
    print("YES" if any(s - price in prices for price in prices) else "NO")
