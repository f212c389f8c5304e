"""The fewest turns from A to B, or -1: plain and right."""

rows, cols = map(int, input().split())
cells = {(r, c): cell for r in range(rows) for c, cell in enumerate(input()) if cell != "#"}
turns = {at: -1 for at in cells if cells[at] == "A"}
todo = list(turns)
for r, c in todo:
    for down, right in (1, 0), (-1, 0), (0, 1), (0, -1):
        y, x = r + down, c + right
        while (y, x) in cells:
            if (y, x) not in turns:
                turns[y, x] = turns[r, c] + 1
                todo.append((y, x))
            y, x = y + down, x + right
print(next((turns[at] for at in turns if cells[at] == "B"), -1))
