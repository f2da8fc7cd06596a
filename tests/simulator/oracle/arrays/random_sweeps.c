// Wholly random sweeps would nearly all race. So each is like the one before, with one change.
#include <stdlib.h>

#include "sweeps.h"

static unsigned random_state;

static int pick(int limit)
{
    return rand_r(&random_state) % limit;
}

int offset_of(const Sweep *sweep, int thread, int turn)
{
    int element = sweep->start + thread / sweep->threads_per_element * sweep->thread_step +
                  turn * sweep->turn_step;
    return element % (ARRAY_BYTES / sweep->size) * sweep->size;
}

static int pick_size(void)
{
    return PICK_FROM(1, 2, 4, 4, 4, 8, 8, 12, 16);
}

static Sweep pick_shape(int threads)
{
    enum { ONE_EACH, RUNS, GRID_STRIDE, GAPS, WINDOWS, CROWDS, SHAPES };
    int shape = pick(SHAPES), length = PICK_FROM(2, 3, 4, 8, MOST_TURNS);
    Sweep sweep = {.size = pick_size(), .end = threads, .start = PICK_FROM(0, 0, pick(40))};
    sweep.turns = shape == RUNS || shape == GRID_STRIDE || shape == WINDOWS ? length : 1;
    sweep.thread_step = shape == RUNS || shape == GAPS ? length : 1;
    sweep.threads_per_element = shape == CROWDS ? PICK_FROM(2, 4, 5, 33, threads) : 1;
    sweep.turn_step = shape == GRID_STRIDE ? threads : 1;
    sweep.is_write = shape < WINDOWS && pick(2);
    return sweep;
}

// One thread goes to where it or another has been. A site's first access has no shortcut, so it
// goes there by way of the array's last element.
static Sweep pick_loner(const Sweep *before, int threads)
{
    int visitor = before->first + pick(before->end - before->first);
    int offset = offset_of(before, visitor, pick(before->turns)) + pick(before->size);
    int thread = PICK_FROM(visitor, (visitor + 1) % threads, pick(threads));
    Sweep sweep = {.is_write = pick(3) > 0, .size = PICK_FROM(before->size, pick_size())};
    sweep.first = thread;
    sweep.end = thread + 1;
    sweep.start = ARRAY_BYTES / sweep.size - 1;
    sweep.turn_step = offset / sweep.size + 1;
    sweep.turns = 2;
    sweep.threads_per_element = 1;
    return sweep;
}

static Sweep changed(Sweep sweep, int threads)
{
    switch (pick(8)) {
    case 0:
        return pick_shape(threads);
    case 1:
        sweep.start += PICK_FROM(1, 16);
        return sweep;
    case 2:
    case 3:
        sweep.first = pick(threads);
        sweep.end = sweep.first + 1 + pick(threads - sweep.first);
        return sweep;
    case 4:
        sweep.is_write = !sweep.is_write;
        return sweep;
    default:
        return pick_loner(&sweep, threads);
    }
}

Program make_program(unsigned seed)
{
    random_state = seed * 2654435761u;
    Program program = {.blocks = 1 + pick(3), .count = 2 + pick(MOST_SWEEPS - 1)};
    program.block_threads = PICK_FROM(5, 8, 16, 24, 40, 70);
    program.is_in_shared = pick(4) == 0;
    int threads = program.blocks * program.block_threads;
    program.sweeps[0] = pick_shape(threads);
    for (int i = 1; i < program.count; i++) {
        program.sweeps[i] = changed(program.sweeps[pick(i)], threads);
        program.sweeps[i].follows_barrier = pick(3) == 0;
    }
    Sweep probe = pick_loner(&program.sweeps[pick(program.count)], threads);
    program.probed_byte = (offset_of(&probe, 0, 1) + PICK_FROM(0, pick(80))) % ARRAY_BYTES;
    program.probe_writes = pick(2);
    return program;
}
