"""A solution to CSES Labyrinth with a bug in it, for `rescue-gen stress` to find."""
n, m = map(int, input().split())
cells = "".join(input() for _ in range(n))
queue = [cells.index("A")]
route = {queue[0]: ""}
for at in queue:
    for letter, to in ("D", at + m), ("R", at + 1), ("U", at - m), ("L", at - 1):
        if 0 <= to < n * m and cells[to] != "#" and to not in route:
            route[to] = route[at] + letter
            queue.append(to)
moves = route.get(cells.index("B"))
print("NO" if moves is None else f"YES\n{len(moves)}\n{moves}")
