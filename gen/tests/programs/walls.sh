#!/bin/sh
# A question that `rescue` cannot answer: how many walls are there?
printf 'walls:\n%d\n' $(tr -cd '#' | wc -c)
