// Random kernels that sweep over an array, as real ones do. random_sweeps.c makes them,
// run_sweeps.cu runs them on the simulator, and compare_sweeps.c judges them by brute force.
#ifndef SWEEPS_H
#define SWEEPS_H

#include <stdbool.h>

#include "../shared_macros.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { ARRAY_BYTES = 8192, MOST_SWEEPS = 5, MOST_TURNS = 16 };

// Each thread from `first` up to `end` makes `turns` accesses of `size` bytes.
typedef struct {
    bool is_write, follows_barrier;
    int size;
    int first, end, turns;
    int start, thread_step, threads_per_element, turn_step; // these choose the element
} Sweep;

typedef struct {
    int blocks, block_threads, count;
    bool is_in_shared;
    Sweep sweeps[MOST_SWEEPS];
    int probed_byte; // another stream touches it while the kernel runs
    bool probe_writes;
} Program;

Program make_program(unsigned seed);
EVERYWHERE int offset_of(const Sweep *sweep, int thread, int turn); // in bytes

void run_program(const Program *program);
int sweep_at_line(int line); // MOST_SWEEPS if the line is none's

#ifdef __cplusplus
}
#endif
#endif
