// The fewest turns from A to B, or -1, with a bug. Each cell sends a ray in each direction.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<string> grid(rows);
    queue<tuple<int, int, int>> todo;
    for (int r = 0; r < rows; r++) {
        cin >> grid[r];
        if (size_t c = grid[r].find('A'); c != string::npos) todo.push({r, c, 0});
    }
    for (; !todo.empty(); todo.pop()) {
        auto [r, c, turns] = todo.front();
        for (auto [down, right] : {pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            for (int y = r + down, x = c + right; y >= 0 && x >= 0 && y < rows && x < cols; y += down, x += right) {
                if (grid[y][x] == 'B') return cout << turns << "\n", 0;
                if (grid[y][x] != '.') break;
                grid[y][x] = 'v';
                todo.push({y, x, turns + 1});
            }
    }
    cout << "-1\n";
}
