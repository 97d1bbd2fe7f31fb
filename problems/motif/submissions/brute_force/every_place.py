"""Compares the motif with the strand at every place."""
for _ in range(int(input())):
    strand, motif = input(), input()
    assert len(strand) <= 1000, "too large for a brute force"
    print(sum(strand[i : i + len(motif)] == motif for i in range(len(strand))))
