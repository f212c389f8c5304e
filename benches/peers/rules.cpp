// A tuned C++ solution for each further rule: one byte a cell inside a margin, flat queues, huge pages,
// no checks. Headers are "rows cols T", after the count of layers for `layers`. Clean input only.
// usage: rules layers|lifts|knight|costs|breaks|fire|all|table|reached|regions|regions8 [branchless] < input
#include <sys/mman.h>

#include <array>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <map>
#include <string>

#include "input.h"

template <class T>
static T* reserve() {
    const size_t bytes = size_t(1) << 31;
    void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    madvise(block, bytes, MADV_HUGEPAGE);
    return static_cast<T*>(block);
}

constexpr char OPEN = '.', WALL = '*', MARGIN = '|', SEEN = 'o';
static char* const cells = reserve<char>();
static char* const text = reserve<char>();
static int* const queues[] = {reserve<int>(), reserve<int>(), reserve<int>()};
static char* text_end = text;
static bool is_branchless;
static int layers, rows, cols, width, layer_size, first_cell, end_cell;
static long limit;

static void print(long number, char after = '\n') {
    text_end = std::to_chars(text_end, text_end + 20, number).ptr;
    *text_end++ = after;
}

static void read_case(int gap, int fixed_layers) {
    layers = fixed_layers ? fixed_layers : number(), rows = number(), cols = number(), limit = number();
    width = cols + gap, layer_size = (rows + gap) * width;
    first_cell = fixed_layers != 1 ? layer_size : gap * width + gap, end_cell = first_cell + layers * layer_size;
    memset(cells, MARGIN, first_cell), memset(cells + end_cell, MARGIN, first_cell);
    for (char* layer = cells + first_cell; layer < cells + end_cell; layer += layer_size) {
        char* row = layer;
        for (; row < layer + rows * width; row += width) copy_row(row, cols), row[cols] = row[width - 1] = MARGIN;
        memset(row, MARGIN, gap * width);
    }
}

// The next cell from `from` on that holds `symbol`, or 0.
static int find(char symbol, int from = first_cell) {
    const char* found = static_cast<char*>(memchr(cells + from, symbol, end_cell - from));
    return found ? found - cells : 0;
}

// The first cell, in the margin, stands in for a symbol that is not there.
static int take(char symbol) {
    const int cell = find(symbol);
    if (cell) cells[cell] = OPEN;
    return cell;
}

struct Front {
    int *head, *tail;
    explicit Front(int queue) : head(queues[queue]), tail(head) {}
    Front(int queue, char symbol) : Front(queue) {
        for (int cell = find(symbol); cell; cell = find(symbol, cell + 1)) *tail++ = cell;
    }
    bool is_alive() const { return head != tail; }
    void enter(int cell, char mark = SEEN) { cells[cell] = mark, *tail++ = cell; }

    template <size_t N, class Look>
    void step(const std::array<int, N> moves, Look look) {
        for (const int* end = tail; head != end; head++) {
            const int cell = *head;
#pragma GCC unroll 8
            for (int move : moves) look(cell + move);
        }
    }

    template <size_t N>
    void step(const std::array<int, N> moves) {
        char* __restrict map = cells;
        int* __restrict next = tail;
        if (is_branchless)
            step(moves, [&](int to) {
                const char held = map[to];
                *next = to, next += held == OPEN, map[to] = held + (held == OPEN) * (SEEN - OPEN);
            });
        else
            step(moves, [&](int to) { if (map[to] == OPEN) map[to] = SEEN, *next++ = to; });
        tail = next;
    }
};

static std::array<int, 4> four() { return {width, 1, -width, -1}; }

// `advance` takes one step, and tells whether another can follow.
template <class Advance>
static void print_distance(Advance advance) {
    const int goal = take('P');
    for (long steps = 1, is_alive = 1; is_alive && steps <= limit; steps++) {
        is_alive = advance();
        if (cells[goal] != OPEN) return print(steps);
    }
    print(-1);
}

template <size_t N>
static void walk(std::array<int, N> moves) {
    Front front(0, 'S');
    print_distance([&] { return front.step(moves), front.is_alive(); });
}

static void lifts() {
    Front front(0, 'S');
    print_distance([&] {
        front.step(four(), [&](int to) {
            if (cells[to] == '#') to += to < first_cell + layer_size ? layer_size : -layer_size;
            if (cells[to] == OPEN) front.enter(to);
        });
        return front.is_alive();
    });
}

// An 'x' costs 2, so it joins the front one step late.
static void costs() {
    Front front(0, 'S'), late(1);
    print_distance([&] {
        const int* due = late.tail;
        front.step(four(), [&](int to) {
            if (cells[to] == OPEN) front.enter(to);
            else if (cells[to] == 'x') late.enter(to);
        });
        while (late.head != due) *front.tail++ = *late.head++;
        return front.is_alive() || late.is_alive();
    });
}

static void breaks() {
    constexpr char SEEN_AFTER_BREAK = 'a';
    Front whole(0, 'S'), spent(1), broken(2);
    print_distance([&] {
        whole.step(four(), [&](int to) {
            if (cells[to] == OPEN || cells[to] == SEEN_AFTER_BREAK) whole.enter(to);
            else if (cells[to] == WALL) broken.enter(to);
        });
        spent.step(four(), [&](int to) { if (cells[to] == OPEN) spent.enter(to, SEEN_AFTER_BREAK); });
        while (broken.is_alive()) *spent.tail++ = *broken.head++;
        return whole.is_alive() || spent.is_alive();
    });
}

static void fire() {
    Front walker(0, 'S'), flames(1, 'F');
    for (long steps = 0; walker.is_alive() && steps <= limit; steps++) {
        for (const int* cell = walker.head; cell != walker.tail; cell++)
            for (int move : four())
                if (cells[*cell + move] == MARGIN) return print(steps);
        flames.step(four()), walker.step(four());
    }
    print(-1);
}

// Gives the number of levels.
template <class Visit>
static long spread(Visit visit) {
    take('P');
    long steps = 0;
    for (Front front(0, 'S'); front.is_alive(); front.step(four())) visit(front, steps++);
    return steps;
}

static void table() {
    int* const distance = queues[1];
    spread([&](const Front& front, long steps) {
        for (const int* cell = front.head; cell != front.tail; cell++) distance[*cell] = steps;
    });
    for (int row = first_cell; row < first_cell + rows * width; row += width)
        for (int cell = row; cell < row + cols; cell++)
            print(cells[cell] == OPEN || cells[cell] == WALL ? -1 : distance[cell], cell + 1 < row + cols ? ' ' : '\n');
}

template <size_t N>
static void regions(std::array<int, N> moves) {
    take('S'), take('P');
    long count = 0;
    for (int cell = find(OPEN); cell; cell = find(OPEN, cell), count++) {
        Front front(0);
        for (front.enter(cell); front.is_alive();) front.step(moves);
    }
    print(count);
}

int main(int argc, char** argv) {
    const std::map<std::string, void (*)()> solutions = {
        {"layers", [] { walk<6>({width, 1, -width, -1, layer_size, -layer_size}); }},
        {"lifts", lifts},
        {"knight", [] {
             const int w = width;
             walk<8>({2 * w + 1, w + 2, 2 - w, 1 - 2 * w, -1 - 2 * w, -2 - w, w - 2, 2 * w - 1});
         }},
        {"costs", costs},
        {"breaks", breaks},
        {"fire", fire},
        {"all", [] {
             const long levels = spread([](const Front&, long) {});
             print(find(OPEN) ? -1 : levels - 1);
         }},
        {"table", table},
        {"reached", [] {
             long reached = 0;
             spread([&](const Front& front, long) { reached += front.tail - front.head; });
             print(reached);
         }},
        {"regions", [] { regions(four()); }},
        {"regions8", [] { regions<8>({width, 1, -width, -1, width + 1, width - 1, 1 - width, -1 - width}); }},
    };
    const std::string rule = argv[1];
    const auto solve = solutions.at(rule);
    const int gap = rule == "knight" ? 2 : 1, fixed_layers = rule == "layers" ? 0 : rule == "lifts" ? 2 : 1;
    is_branchless = argc > 2;
    for (long cases = number(); cases--;) {
        read_case(gap, fixed_layers), solve();
        if (text_end - text > 1 << 16 || !cases) fwrite(text, 1, text_end - text, stdout), text_end = text;
    }
}
