// Baekjoon 1926 (--format boj-1926), or with --moves 8 if its argument begins with 'eight'.
#include "topic.h"

int rows, cols, cell[1002][1002];
bool seen[1002][1002];
vector<array<int, 2>> moves = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

int recurse(int r, int c) {
    if (!cell[r][c] || exchange(seen[r][c], true)) return 0;
    int size = 1;
    for (auto [down, right] : moves) size += recurse(r + down, c + right);
    return size;
}

int flood(int row, int col) {
    vector<array<int, 2>> todo = {{row, col}};
    seen[row][col] = true;
    for (size_t next = 0; next < todo.size(); next++) {
        auto [r, c] = todo[next];
        cell[r][c] = 0;
        for (auto [down, right] : moves)
            if (cell[r + down][c + right] && !exchange(seen[r + down][c + right], true))
                todo.push_back({r + down, c + right});
    }
    return todo.size();
}

int main(int argc, char** argv) {
    if (argc > 1) mistake = argv[1];
    if (mistake.rfind("eight", 0) == 0) moves.insert(moves.end(), {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}});
    if (is("eight-less-one")) moves.pop_back();
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++)
            if (scanf("%d", &cell[r][c]) != 1) return 1;
    int count = 0, largest = is("no-region") ? -1 : 0;
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++) {
            if (!cell[r][c] || seen[r][c]) continue;
            if (is("marks-cleared-per-region")) spend(rows * cols), memset(seen, 0, sizeof seen);
            count++;
            largest = max(largest, is("recursion") ? recurse(r, c) : flood(r, c));
        }
    printf("%d\n%d\n", count, largest);
}
