// UVa 11624, Fire!, with a bug. The walker and the fires share one queue.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Visit { int row, col, time; char who; };

int escape(vector<string>& grid) {
    int rows = grid.size(), cols = grid[0].size();
    queue<Visit> todo;
    for (char who : {'J', 'F'})
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (grid[r][c] == who) todo.push({r, c, 0, who});
    for (; !todo.empty(); todo.pop()) {
        auto [r, c, time, who] = todo.front();
        for (auto [y, x] : {pair{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}}) {
            if (y < 0 || x < 0 || y == rows || x == cols) {
                if (who == 'J') return time + 1;
            } else if (grid[y][x] == '.') {
                grid[y][x] = who;
                todo.push({y, x, time + 1, who});
            }
        }
    }
    return 0;
}

int main() {
    int cases, rows, cols;
    for (cin >> cases; cases > 0; cases--) {
        cin >> rows >> cols;
        vector<string> grid(rows);
        for (string& row : grid) cin >> row;
        int time = escape(grid);
        cout << (time ? to_string(time) : "IMPOSSIBLE") << "\n";
    }
}
