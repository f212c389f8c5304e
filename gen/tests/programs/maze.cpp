// Hero In Maze (--format hero-in-maze), with the mistakes that have hints.
#include "topic.h"

int rows, cols, limit;
char cell[64 * 64];
int steps[64 * 64];

int dive(int levels) {
    volatile char frame[1024];
    frame[0] = 0;
    return levels == 0 ? 0 : dive(levels - 1) + frame[0];
}

int main(int argc, char** argv) {
    if (argc > 1) mistake = argv[1];
    if (is("freopen") && !freopen("maze.in", "r", stdin)) return 0;
    if (is("output-to-file") && !freopen("maze.out", "w", stdout)) return 0;
    bool has_failed = false;
    while (scanf("%d %d %d", &cols, &rows, &limit) == 3 && rows) {
        if (is("rows-first")) swap(rows, cols);
        int start = 0, goal = 0, stride = is("stride") ? rows : cols;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                int at = r * stride + c;
                if (scanf(" %c", &cell[at]) != 1) return 0;
                if (cell[at] == 'S') start = at;
                if (cell[at] == 'P') goal = at;
                steps[at] = -1;
            }
        // No size comes close to 1 MB, where the crash would depend on where the stack begins.
        if (is("deep")) dive(rows * cols * 130);
        if (is("endless") && rows > 2) dive(-1);
        queue<array<int, 2>> todo;
        todo.push({start / stride, start % stride});
        steps[start] = 0;
        for (; !todo.empty(); todo.pop()) {
            auto [r, c] = todo.front();
            for (auto [y, x] : {pair{r + 1, c}, {r, c + 1}, {r - 1, c}, {r, c - 1}}) {
                int next = y * stride + x;
                if (is("wrap") && next >= 0) y = next / cols, x = next % cols;
                if (y < 0 || x < 0 || y >= rows || x >= cols - is("last-column")) continue;
                if (cell[next] == '*' || steps[next] >= 0) continue;
                steps[next] = steps[r * stride + c] + 1;
                todo.push({y, x});
            }
        }
        bool is_found = steps[goal] >= 0 && steps[goal] + is("strict") <= limit && !has_failed;
        has_failed = is("state") && !is_found;
        puts(is_found ? "YES" : "NO");
        if (is("one-case")) break;
    }
}
