// The total length that n segments of a line cover. It has a bug.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, total = 0, end = 0;
    cin >> n;
    vector<pair<int, int>> segments(n);
    for (auto& [left, right] : segments) cin >> left >> right;
    sort(segments.begin(), segments.end());
    for (auto [left, right] : segments) {
        total += max(0, right - max(left, end));
        end = right;
    }
    cout << total << '\n';
}
