// A property test of shadow memory, which describes whole groups of words at once. With barriers as
// the only ordering, a program must be reported if and only if it races, and only at lines that
// race. Prints how many programs had each outcome.
// Usage: compare_sweeps FIRST_SEED PROGRAMS
#include <stdio.h>
#include <stdlib.h>

#include "sim.h"
#include "sweeps.h"

enum { PROBE = MOST_SWEEPS, MOST_ACCESSES = MOST_SWEEPS * 3 * 70 * MOST_TURNS };

typedef struct {
    int sweep, thread, block, barriers, start, end;
    bool is_write;
} Access;

// For each two sweeps, or a sweep and the probe, whether they race.
typedef struct {
    bool pairs[PROBE + 1][PROBE + 1];
    bool in_kernel, with_probe;
} Races;

static Access accesses[MOST_ACCESSES];

static int list_accesses(const Program *program)
{
    int count = 0, barriers = 0;
    for (int number = 0; number < program->count; number++) {
        const Sweep *sweep = &program->sweeps[number];
        barriers += sweep->follows_barrier;
        for (int thread = sweep->first; thread < sweep->end; thread++) {
            for (int turn = 0; turn < sweep->turns; turn++) {
                int start = offset_of(sweep, thread, turn);
                accesses[count++] =
                    (Access){number,         thread, thread / program->block_threads,
                             barriers,       start,  start + sweep->size,
                             sweep->is_write};
            }
        }
    }
    return count;
}

static bool conflict(const Access *a, const Access *b)
{
    return a->start < b->end && b->start < a->end && (a->is_write || b->is_write);
}

static void note_pair(Races *races, int one, int other)
{
    races->pairs[one][other] = races->pairs[other][one] = true;
    *(one == PROBE || other == PROBE ? &races->with_probe : &races->in_kernel) = true;
}

static Races true_races(const Program *program)
{
    Races races = {0};
    Access probe = {.start = program->probed_byte,
                    .end = program->probed_byte + 1,
                    .is_write = program->probe_writes};
    int count = list_accesses(program);
    for (const Access *a = accesses; a < accesses + count; a++) {
        for (const Access *b = accesses; b < a; b++)
            if (conflict(a, b) && a->thread != b->thread &&
                (a->block == b->block ? a->barriers == b->barriers : !program->is_in_shared))
                note_pair(&races, a->sweep, b->sweep);
        if (conflict(a, &probe) && !program->is_in_shared)
            note_pair(&races, a->sweep, PROBE);
    }
    return races;
}

static bool agrees(const Races *truth)
{
    Races found = {0};
    for (int i = 0; i < sim_finding_count(); i++) {
        int one = sweep_at_line(sim_finding(i).line),
            other = sweep_at_line(sim_finding(i).other_line);
        if (!truth->pairs[one][other])
            return false;
        note_pair(&found, one, other);
    }
    return found.in_kernel == truth->in_kernel && found.with_probe == truth->with_probe;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    unsigned first = strtoul(argv[1], NULL, 10), count = strtoul(argv[2], NULL, 10);
    unsigned racy = 0, probed = 0;
    sim_count_all(false);
    for (unsigned seed = first; seed < first + count; seed++) {
        Program program = make_program(seed);
        sim_begin(seed, false);
        run_program(&program);
        Races truth = true_races(&program);
        if (!agrees(&truth)) {
            printf("program %u: a race in the kernel: %d; with the probe: %d\n", seed,
                   truth.in_kernel, truth.with_probe);
            sim_print_findings(stdout, "schedule ");
            return 1;
        }
        racy += truth.in_kernel;
        probed += truth.with_probe;
    }
    printf("racy %u\nrace_free %u\nprobe_races %u\nprobe_is_clear %u\n", racy, count - racy, probed,
           count - probed);
    return 0;
}
