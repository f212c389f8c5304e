// Fire! (--format uva-11624).
#include "topic.h"

const int NEVER = INT_MAX;
int rows, cols;
string cells;

template <class Visit> void around(int at, Visit visit) {
    if (at >= cols) visit(at - cols);
    if (at + cols < rows * cols) visit(at + cols);
    if (at % cols > 0) visit(at - 1);
    if (at % cols + 1 < cols) visit(at + 1);
}

int escape() {
    vector<int> burns(rows * cols, NEVER), steps(rows * cols, NEVER);
    queue<int> todo;
    for (int at = 0; at < rows * cols; at++)
        if (cells[at] == 'F' && (todo.empty() || !is("one-fire"))) burns[at] = 0, todo.push(at);
    if (todo.empty() && is("at-least-one-fire")) burns[0] = 0, todo.push(0);
    bool passes_walls = is("fire-through-walls"), allows_ties = is("tie"), fears_unburnt = is("never-burns");
    for (; !todo.empty(); todo.pop())
        around(todo.front(), [&](int next) {
            if (burns[next] == NEVER && (cells[next] != '#' || passes_walls))
                burns[next] = burns[todo.front()] + 1, todo.push(next);
        });
    int start = cells.find('J');
    steps[start] = 0;
    for (todo.push(start); !todo.empty(); todo.pop()) {
        int at = todo.front(), r = at / cols, c = at % cols;
        bool is_exit = r == 0 || c == 0 || r == rows - 1 || c == cols - 1;
        if (is_exit && !(at == start && is("start-on-the-border"))) return steps[at] + 1;
        around(at, [&](int next) {
            if (cells[next] == '#' || steps[next] < NEVER || (fears_unburnt && burns[next] == NEVER)) return;
            if (steps[at] + 1 - allows_ties < burns[next]) steps[next] = steps[at] + 1, todo.push(next);
        });
    }
    return -1;
}

int main(int argc, char** argv) {
    if (argc > 1) mistake = argv[1];
    int cases;
    for (cin >> cases; cases--;) {
        cin >> rows >> cols;
        cells.clear();
        string row;
        for (int r = 0; r < rows; r++) cin >> row, cells += row;
        int time = escape();
        cout << (time < 0 ? "IMPOSSIBLE" : to_string(time)) << "\n";
    }
}
