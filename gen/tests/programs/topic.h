// What the topics' solutions share. The argument of each names a mistake; without one it is right.
#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

string mistake;

bool is(const char* name) { return !mistake.empty() && mistake == name; }

// Ends a run that has been over more cells than the variable WORK allows, so that a test can tell a slow
// method without a clock.
void spend(long cells) {
    static long left = getenv("WORK") ? atol(getenv("WORK")) : LONG_MAX;
    if ((left -= cells) < 0) exit(1);
}
