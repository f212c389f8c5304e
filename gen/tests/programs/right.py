"""Right solutions that read as students do. The argument names the topic, as the C++ files here do."""

import heapq
import sys
from collections import deque

FOUR = [(1, 0), (0, 1), (-1, 0), (0, -1)]
KNIGHT = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]


def numbers():
    return list(map(int, input().split()))


def find(grid, symbol):
    return [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == symbol]


def spread(grid, starts, wall, moves=FOUR):
    rows, cols = len(grid), len(grid[0])
    steps = [[-1] * cols for _ in range(rows)]
    for r, c in starts:
        steps[r][c] = 0
    todo = deque(starts)
    while todo:
        r, c = todo.popleft()
        for down, right in moves:
            y, x = r + down, c + right
            if 0 <= y < rows and 0 <= x < cols and steps[y][x] < 0 and grid[y][x] != wall:
                steps[y][x] = steps[r][c] + 1
                todo.append((y, x))
    return steps


def maze():
    while (header := numbers())[0]:
        _, rows, limit = header
        grid = [input() for _ in range(rows)]
        [(r, c)] = find(grid, "P")
        print("YES" if 0 <= spread(grid, find(grid, "S"), "*")[r][c] <= limit else "NO")


def layers():
    while (header := numbers())[0]:
        cells = {}
        for layer in range(header[0]):
            for r in range(header[1]):
                cells.update(((layer, r, c), cell) for c, cell in enumerate(input()) if cell != "#")
            input()
        todo = deque((at, 0) for at in cells if cells[at] == "S")
        answer = "Trapped!"
        while todo:
            (z, r, c), steps = todo.popleft()
            for at in (z + 1, r, c), (z - 1, r, c), (z, r + 1, c), (z, r - 1, c), (z, r, c + 1), (z, r, c - 1):
                if at in cells:
                    if cells.pop(at) == "E":
                        answer = f"Escaped in {steps + 1} minute(s)."
                    todo.append((at, steps + 1))
        print(answer)


def lifts():
    for _ in range(int(input())):
        rows, cols, limit = numbers()
        first = [input() for _ in range(rows)]
        input()
        floors = [first, [input() for _ in range(rows)]]
        steps, todo = {(0, 0, 0): 0}, deque([(0, 0, 0)])
        while todo:
            f, r, c = todo.popleft()
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < rows and 0 <= x < cols:
                    g = 1 - f if floors[f][y][x] == "#" else f
                    if floors[g][y][x] not in "*#" and (g, y, x) not in steps:
                        steps[g, y, x] = steps[f, r, c] + 1
                        todo.append((g, y, x))
        print("YES" if any(floors[f][r][c] == "P" and n <= limit for (f, r, c), n in steps.items()) else "NO")


def starts():
    _, rows = numbers()
    grid = [numbers() for _ in range(rows)]
    days = spread(grid, find(grid, 1), -1)
    print(-1 if any(days[r][c] < 0 for r, c in find(grid, 0)) else max(map(max, days)))


def escape(grid):
    burns = spread(grid, find(grid, "F"), "#")
    [(r, c)] = find(grid, "J")
    todo, seen = deque([(r, c, 1)]), {(r, c)}
    while todo:
        r, c, time = todo.popleft()
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if not (0 <= y < len(grid) and 0 <= x < len(grid[0])):
                return time
            if grid[y][x] != "#" and (y, x) not in seen and not 0 <= burns[y][x] <= time:
                seen.add((y, x))
                todo.append((y, x, time + 1))
    return "IMPOSSIBLE"


def fire():
    for _ in range(int(input())):
        print(escape([input() for _ in range(numbers()[0])]))


def cheapest(grid):
    todo, seen = [(0, r, c) for r, c in find(grid, "r")], set()
    while todo:
        cost, r, c = heapq.heappop(todo)
        if grid[r][c] == "a":
            return cost
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] != "#" and (y, x) not in seen:
                seen.add((y, x))
                heapq.heappush(todo, (cost + 1 + (grid[y][x] == "x"), y, x))
    return "Poor ANGEL has to stay in the prison all his life."


def costs():
    while True:
        try:
            rows, _ = numbers()
        except EOFError:
            return
        print(cheapest([input() for _ in range(rows)]))


def breaks():
    rows, cols = numbers()
    grid = [input() for _ in range(rows)]
    seen = [[[False] * cols for _ in range(rows)] for _ in range(2)]
    todo = deque([(0, 0, 0, 1)])
    while todo:
        r, c, broken, length = todo.popleft()
        if (r, c) == (rows - 1, cols - 1):
            return print(length)
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < rows and 0 <= x < cols:
                walls = broken + (grid[y][x] == "1")
                if walls < 2 and not seen[walls][y][x]:
                    seen[walls][y][x] = True
                    todo.append((y, x, walls, length + 1))
    print(-1)


def knight():
    for _ in range(int(input())):
        side, start, (r, c) = int(input()), numbers(), numbers()
        print(spread(["." * side] * side, [start], "#", KNIGHT)[r][c])


def table():
    grid = [numbers() for _ in range(numbers()[0])]
    for row, steps in zip(grid, spread(grid, find(grid, 2), 0)):
        print(*(n if cell else 0 for cell, n in zip(row, steps)))


def regions():
    rows, cols = numbers()
    grid = [numbers() for _ in range(rows)]

    def size(r, c):
        if not (0 <= r < rows and 0 <= c < cols and grid[r][c]):
            return 0
        grid[r][c] = 0
        return 1 + size(r + 1, c) + size(r - 1, c) + size(r, c + 1) + size(r, c - 1)

    sys.setrecursionlimit(10**6)
    sizes = [size(r, c) for r in range(rows) for c in range(cols) if grid[r][c]]
    print(len(sizes), max(sizes, default=0), sep="\n")


globals()[sys.argv[1]]()
