"""Erases empty pairs for as long as there are any."""
for _ in range(int(input())):
    word = input()
    assert len(word) <= 1000, "too large for a brute force"
    while "()" in word or "[]" in word:
        word = word.replace("()", "").replace("[]", "")
    print("NO" if word else "YES")
