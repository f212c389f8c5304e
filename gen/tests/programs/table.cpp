// Baekjoon 14940 (--format boj-14940).
#include "topic.h"

int cell[1000][1000], steps[1000][1000];

int main(int argc, char** argv) {
    if (argc > 1) mistake = argv[1];
    ios::sync_with_stdio(false);
    int rows, cols;
    cin >> rows >> cols;
    queue<array<int, 2>> todo;
    bool walls_are_unreached = is("walls-as-unreached"), unreached_are_walls = is("unreached-as-walls");
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            cin >> cell[r][c];
            if (cell[r][c] == 2) todo.push({r, c});
        }
    // A distance of 0 means "not seen", so the start must be closed by hand.
    cell[todo.front()[0]][todo.front()[1]] = is("own-entry") ? 1 : 2;
    for (; !todo.empty(); todo.pop()) {
        auto [r, c] = todo.front();
        for (auto [y, x] : {pair{r + 1, c}, {r, c + 1}, {r - 1, c}, {r, c - 1}})
            if (y >= 0 && x >= 0 && y < rows && x < cols && cell[y][x] == 1 && !steps[y][x])
                steps[y][x] = steps[r][c] + 1, todo.push({y, x});
    }
    if (is("flush-per-number")) cout << unitbuf;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            bool is_missed = cell[r][c] == 1 ? !steps[r][c] && !unreached_are_walls : !cell[r][c] && walls_are_unreached;
            cout << (is_missed ? -1 : steps[r][c]) << (c + 1 < cols ? ' ' : '\n');
        }
}
