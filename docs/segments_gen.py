# Prints one input for segments.cpp.
import random
import sys

seed, size = map(int, sys.argv[1:])
random.seed(seed)
print(size)
for _ in range(size):
    print(*sorted(random.sample(range(3 * size), 2)))
