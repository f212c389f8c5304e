// Baekjoon 2206 (--format boj-2206).
#include "topic.h"

int rows, cols;
string cells;

int shortest(int breaks) {
    vector<array<bool, 2>> seen(rows * cols);
    bool shares_marks = is("one-visited-array"), tests_late = is("one-cell");
    queue<array<int, 4>> todo;
    todo.push({0, 0, breaks, 1});
    for (; !todo.empty(); todo.pop()) {
        spend(1);
        auto [r, c, left, length] = todo.front();
        if (r == rows - 1 && c == cols - 1 && !(tests_late && length == 1)) return length;
        for (auto [y, x] : {pair{r + 1, c}, {r, c + 1}, {r - 1, c}, {r, c - 1}}) {
            if (y < 0 || x < 0 || y >= rows || x >= cols) continue;
            int still = left - (cells[y * cols + x] == '1');
            if (still < 0 || exchange(seen[y * cols + x][shares_marks ? 0 : still], true)) continue;
            todo.push({y, x, still, length + 1});
        }
    }
    return INT_MAX;
}

int main(int argc, char** argv) {
    if (argc > 1) mistake = argv[1];
    cin >> rows >> cols;
    for (string row; cin >> row;) cells += row;
    int best = shortest(is("search-per-wall") ? 0 : 1);
    if (is("search-per-wall"))
        for (char& cell : cells)
            if (cell == '1') cell = '0', best = min(best, shortest(0)), cell = '1';
    cout << (best == INT_MAX ? -1 : best) << endl;
}
