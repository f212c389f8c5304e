// What a strong contestant submits when the time limit is tight: block reads, a padded byte grid on
// huge pages, flat queues, a cut at the deadline, nothing cleared or checked. Clean input only.
// usage: tuned verdict|distance|moves [branchless|roomy|astar] < input     (astar gives no moves)
#include <sys/mman.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <utility>

#include "input.h"

// The small ring stays in cache, but an H-tree overflows it.
constexpr uint32_t SMALL_RING = 1 << 17, ROOMY_RING = 1 << 23;
static uint32_t ring[ROOMY_RING];

// Marks each reached cell with the direction (0..3) that entered it.
template <bool BRANCHLESS, uint32_t RING>
static long search(char* __restrict grid, const int32_t* step, uint32_t start, uint32_t goal, long deadline) {
    const int32_t s[4] = {step[0], step[1], step[2], step[3]};
    uint32_t head = 0, tail = 1;
    ring[0] = start, grid[goal] = '.';
    for (long level = 1; level <= deadline && head != tail; level++) {
        for (uint32_t end = tail; head != end;) {
            const uint32_t cell = ring[head++ % RING];
            if (tail - head > 16) {
                const char* soon = grid + ring[(head + 16) % RING];
                __builtin_prefetch(soon + 2 * s[0], 1), __builtin_prefetch(soon + 2 * s[2], 1);
            }
#pragma GCC unroll 4
            for (int d = 0; d < 4; d++) {
                const uint32_t to = cell + s[d];
                if (BRANCHLESS) {
                    const int old = grid[to], fresh = old == '.';
                    ring[tail % RING] = to, tail += fresh, grid[to] = old ^ (('.' ^ d) & -fresh);
                } else if (grid[to] == '.') {
                    grid[to] = d, ring[tail++ % RING] = to;
                }
            }
        }
        if (grid[goal] != '.') return level;
    }
    return -1;
}

static uint64_t stacks[2][1 << 25];  // entries are column << 32 | cell

// A step costs 0 or 2 beyond the Manhattan estimate, so two stacks replace the heap.
static long astar(char* __restrict grid, uint32_t w, uint32_t start, uint32_t goal, long deadline) {
    const long goal_col = goal % w, goal_row_begin = goal - goal_col;
    uint64_t *now = stacks[0], *later = stacks[1];
    long count = 1, bound = labs(long(start / w) - goal / w) + labs(start % w - goal_col);
    now[0] = uint64_t(start % w) << 32 | start, grid[start] = grid[goal] = '.';
    for (; count && bound <= deadline; bound += 2) {
        long deferred = 0;
        while (count) {
            const uint64_t entry = now[--count], sideways = (uint64_t(1) << 32) + 1;
            const long cell = uint32_t(entry), col = entry >> 32;
            if (grid[cell] != '.') continue;
            if (cell == goal) return bound;
            grid[cell] = 0;
            auto push = [&](long to, uint64_t next, bool closer) {
                if (grid[to] == '.') (closer ? now[count++] : later[deferred++]) = next;
            };
            push(cell + w, entry + w, cell < goal_row_begin), push(cell - w, entry - w, cell >= goal_row_begin + w);
            push(cell + 1, entry + sideways, col < goal_col), push(cell - 1, entry - sideways, col > goal_col);
        }
        std::swap(now, later), count = deferred;
    }
    return -1;
}

int main(int argc, char** argv) {
    const std::string answer = argc > 1 ? argv[1] : "verdict";
    const std::string loop = argc > 2 ? argv[2] : "";
    const bool verdict = answer == "verdict", moves = answer == "moves";
    const bool use_astar = loop == "astar" && !moves;
    const auto bfs = loop == "branchless" ? search<true, SMALL_RING>
                     : loop == "roomy"    ? search<false, ROOMY_RING>
                                          : search<false, SMALL_RING>;
    const size_t room = size_t(1) << 32;
    char* grid = (char*)mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    madvise(grid, room, MADV_HUGEPAGE);
    std::string out;
    for (long cases = number(); cases--;) {
        const size_t n = number(), m = number(), w = m + 1;
        const long deadline = number();
        memset(grid, '*', w);
        for (size_t r = 1; r <= n; r++) copy_row(grid + r * w, m), grid[r * w + m] = '*';
        memset(grid + (n + 1) * w, '*', w);
        const uint32_t start = (char*)memchr(grid, 'S', (n + 1) * w) - grid;
        const uint32_t goal = (char*)memchr(grid, 'P', (n + 1) * w) - grid;
        const int32_t step[] = {int32_t(w), 1, -int32_t(w), -1};
        const long steps = use_astar ? astar(grid, w, start, goal, deadline) : bfs(grid, step, start, goal, deadline);
        if (verdict) out += steps < 0 ? "NO" : "YES";
        else out += std::to_string(steps);
        out += '\n';
        if (moves && steps >= 0) {
            out.resize(out.size() + steps + 1, '\n');
            char* letter = &out.back();
            for (uint32_t cell = goal; cell != start; cell -= step[int(grid[cell])]) *--letter = "DRUL"[int(grid[cell])];
        }
        if (out.size() > 1 << 16) fwrite(out.data(), 1, out.size(), stdout), out.clear();
    }
    fwrite(out.data(), 1, out.size(), stdout);
}
