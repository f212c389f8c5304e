// What the topics' solutions share. The argument of each names a mistake; without one it is right.
#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

string mistake;

bool is(const char* name) { return !mistake.empty() && mistake == name; }
