# The total length that n segments of a line cover, counted one unit at a time.
covered = set()
for _ in range(int(input())):
    left, right = map(int, input().split())
    covered.update(range(left, right))
print(len(covered))
