// Ripening tomatoes (--format boj-7576).
#include "topic.h"

int rows, cols;
vector<int> cells;

// The days until each cell is ripe.
vector<int> spread(const vector<int>& starts) {
    vector<int> days(rows * cols, INT_MAX);
    // One start in an open room never has more than this many cells waiting.
    size_t room = is("queue-for-one-start") ? 2 * (rows + cols) + 4 : rows * cols + 1, head = 0, tail = 0;
    vector<int> ring(room);
    for (int start : starts) days[start] = 0, ring[tail++ % room] = start;
    while (head < tail) {
        spend(1);
        int at = ring[head++ % room], r = at / cols, c = at % cols;
        for (auto [y, x] : {pair{r + 1, c}, {r, c + 1}, {r - 1, c}, {r, c - 1}}) {
            int next = y * cols + x;
            if (y < 0 || x < 0 || y >= rows || x >= cols || cells[next] < 0 || days[next] < INT_MAX) continue;
            days[next] = days[at] + 1;
            ring[tail++ % room] = next;
        }
    }
    return days;
}

int main(int argc, char** argv) {
    if (argc > 1) mistake = argv[1];
    if (scanf("%d %d", &cols, &rows) != 2) return 1;
    cells.resize(rows * cols);
    vector<int> starts;
    for (int at = 0; at < rows * cols; at++)
        if (scanf("%d", &cells[at]) == 1 && cells[at] == 1) starts.push_back(at);
    if (is("only-the-first") && !starts.empty()) starts.resize(1);
    vector<int> days = spread(is("search-per-start") ? vector<int>() : starts);
    if (is("search-per-start"))
        for (int start : starts) {
            vector<int> own = spread({start});
            for (int at = 0; at < rows * cols; at++) days[at] = min(days[at], own[at]);
        }
    int last = is("nothing-to-reach") ? -1 : 0;
    for (int at = 0; at < rows * cols; at++)
        if (cells[at] == 0) last = max(last, days[at]);
    printf("%d\n", last == INT_MAX ? -1 : last);
}
