/* A library that applies a list of operations to a number, over and over. */
#ifndef CALC_H
#define CALC_H

typedef unsigned (*calc_operation)(unsigned value);

/* 'a' adds, 'm' multiplies and 'x' mixes; any other letter gives null. */
calc_operation calc_find(char letter);

unsigned calc_run(const calc_operation *steps, int step_count, long rounds);

#endif
