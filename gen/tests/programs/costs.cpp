// HDU 1242 (--format hdu-1242). It searches from the goal, so a step costs what it leaves, and the
// first sight of a cell need not be the cheapest.
#include "topic.h"

int rows, cols;
string cells;

int cheapest() {
    vector<int> cost(rows * cols, INT_MAX);
    // By rank, which is the cost, or for a plain queue the order of arrival.
    priority_queue<array<int, 2>, vector<array<int, 2>>, greater<>> todo;
    bool is_plain = is("plain-queue"), closes = is_plain || is("closed-when-first-seen");
    bool is_hasty = is("stops-on-seeing-the-goal");
    int goal = cells.find('a'), arrivals = 0;
    cost[goal] = 0;
    todo.push({0, goal});
    while (!todo.empty()) {
        int at = todo.top()[1], r = at / cols, c = at % cols;
        todo.pop();
        if (cells[at] == 'r') return cost[at];
        for (auto [y, x] : {pair{r + 1, c}, {r, c + 1}, {r - 1, c}, {r, c - 1}}) {
            int next = y * cols + x, total = cost[at] + (cells[at] == 'x' ? 2 : 1);
            if (y < 0 || x < 0 || y >= rows || x >= cols || cells[next] == '#') continue;
            if (closes ? cost[next] < INT_MAX : cost[next] <= total) continue;
            if (is_hasty && cells[next] == 'r') return total;
            cost[next] = total;
            todo.push({is_plain ? ++arrivals : total, next});
        }
    }
    return -1;
}

int main(int argc, char** argv) {
    if (argc > 1) mistake = argv[1];
    while (cin >> rows >> cols) {
        cells.resize(rows * cols);
        for (char& cell : cells) cin >> cell;
        int cost = cheapest();
        if (cost < 0) puts("Poor ANGEL has to stay in the prison all his life.");
        else printf("%d\n", cost);
    }
}
