// Baekjoon 7562 (--format boj-7562).
#include "topic.h"

const int LEAPS[8][2] = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

int main(int argc, char** argv) {
    if (argc > 1) mistake = argv[1];
    int cases, side, r1, c1, r2, c2;
    for (cin >> cases; cases--;) {
        cin >> side >> r1 >> c1 >> r2 >> c2;
        // Leaps land on the border or, where that is too thin, in another row.
        int border = is("thin-border") ? 1 : 2, width = side + border, moves = 8 - is("move-missing");
        auto place = [&](int r, int c) { return (r + 2) * width + c + 2; };
        vector<int> steps(place(side + 2, side), -2);
        for (int r = 0; r < side; r++) fill_n(&steps[place(r, 0)], side, -1);
        queue<int> todo({place(r1, c1)});
        steps[place(r1, c1)] = 0;
        for (; !todo.empty(); todo.pop())
            for (int move = 0; move < moves; move++) {
                int next = todo.front() + LEAPS[move][0] * width + LEAPS[move][1];
                if (steps[next] == -1) steps[next] = steps[todo.front()] + 1, todo.push(next);
            }
        // True of every diagonal neighbour but a corner's.
        bool takes_two = is("corners") && abs(r1 - r2) == 1 && abs(c1 - c2) == 1;
        printf("%d\n", takes_two ? 2 : steps[place(r2, c2)]);
    }
}
