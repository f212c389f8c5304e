// Dungeon Master (--format poj-2251).
#include "topic.h"

int main(int argc, char** argv) {
    if (argc > 1) mistake = argv[1];
    int layers, rows, cols;
    while (cin >> layers >> rows >> cols && layers) {
        if (is("sides-in-another-order")) swap(layers, cols);
        string cells(layers * rows * cols, '#');
        for (char& cell : cells) cin >> cell;
        int start = cells.find('S'), goal = cells.find('E'), size = cells.size();
        vector<int> steps(size, -1);
        queue<int> todo({start});
        steps.at(start) = 0;
        for (; !todo.empty(); todo.pop()) {
            int at = todo.front(), r = at / cols % rows, c = at % cols;
            auto go = [&](bool may, int next) {
                if (!may || next < 0 || next >= size || cells[next] == '#' || steps[next] >= 0) return;
                steps[next] = steps[at] + 1;
                todo.push(next);
            };
            go(c > 0 || is("row-runs-on"), at - 1);
            go(c + 1 < cols || is("row-runs-on"), at + 1);
            go(r > 0 || is("layer-runs-on"), at - cols);
            go(r + 1 < rows || is("layer-runs-on"), at + cols);
            go(!is("no-way-back"), at - rows * cols);
            go(true, at + rows * cols);
        }
        if (steps[goal] < 0) puts("Trapped!");
        else printf("Escaped in %d minute(s).\n", steps[goal]);
    }
}
