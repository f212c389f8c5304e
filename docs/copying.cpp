// CSES Labyrinth by BFS. Its answers are right, but each cell gets a copy of the whole route to it.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

int main() {
    const int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
    int n, m;
    cin >> n >> m;
    vector<string> map(n);
    queue<tuple<int, int, string>> q;
    for (int r = 0; r < n; r++) {
        cin >> map[r];
        if (int c = map[r].find('A'); c >= 0) q.push({r, c, ""});
    }
    for (; !q.empty(); q.pop()) {
        auto [r, c, route] = q.front();
        for (int d = 0; d < 4; d++) {
            int a = r + dr[d], b = c + dc[d];
            if (a < 0 || b < 0 || a >= n || b >= m) continue;
            if (map[a][b] == 'B') {
                cout << "YES\n" << route.size() + 1 << '\n' << route << "DRUL"[d] << '\n';
                return 0;
            }
            if (map[a][b] == '.') map[a][b] = '#', q.push({a, b, route + "DRUL"[d]});
        }
    }
    cout << "NO\n";
}
