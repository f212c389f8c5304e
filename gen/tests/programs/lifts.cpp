// HDU 2102 (--format hdu-2102).
#include "topic.h"

char cell[2][12][12];
int steps[2][12][12];

bool rescue(int rows, int cols, int limit) {
    memset(steps, -1, sizeof steps);
    queue<array<int, 3>> todo;
    auto reach = [&](int f, int r, int c, int time) {
        if (steps[f][r][c] < 0) steps[f][r][c] = time, todo.push({f, r, c});
    };
    reach(0, 0, 0, 0);
    for (; !todo.empty(); todo.pop()) {
        auto [f, r, c] = todo.front();
        int time = steps[f][r][c] + 1;
        if (time > limit) break;
        for (auto [y, x] : {pair{r + 1, c}, {r, c + 1}, {r - 1, c}, {r, c - 1}}) {
            if (y < 0 || x < 0 || y >= rows || x >= cols || cell[f][y][x] == '*') continue;
            int floor = cell[f][y][x] == '#' ? 1 - f : f;
            if (is("standing-on-a-lift")) reach(f, y, x, time);
            if (cell[floor][y][x] == '*' && !is("lift-into-a-wall")) continue;
            if (cell[floor][y][x] == '#' && !is("lift-into-a-lift")) continue;
            if (cell[is("goal-before-the-jump") ? f : floor][y][x] == 'P') return true;
            reach(floor, y, x, time);
        }
    }
    return false;
}

int main(int argc, char** argv) {
    if (argc > 1) mistake = argv[1];
    int cases, rows, cols, limit;
    for (cin >> cases; cases--;) {
        cin >> rows >> cols >> limit;
        for (auto& floor : cell)
            for (int r = 0; r < rows; r++) cin >> floor[r];
        puts(rescue(rows, cols, limit) ? "YES" : "NO");
    }
}
