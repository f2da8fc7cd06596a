// Decides which thread runs next. Every choice comes from one seeded generator, so a seed always
// gives the same run.
#ifndef SIM_SCHEDULER_H
#define SIM_SCHEDULER_H

#include "device/threads.h"

void scheduler_seed(uint64_t seed);
uint32_t random_below(uint32_t limit);

void scheduler_run(void); // the launch, from its first thread to its last
_Noreturn void scheduler_abandon(void);

bool scheduler_has_ready(void); // any thread that neither runs, waits nor dozes

void thread_yield(void);
void thread_let_warp_catch_up(void); // yields to a lane that has made fewer accesses, if any
void thread_doze(void);              // yields, and goes behind every thread that has work to do
void thread_wait(ThreadState reason);
void thread_wake(Thread *thread);
void block_wake(Block *block, ThreadState state); // all its threads that are in this state
_Noreturn void thread_stop(void);                 // after a fault that it cannot survive

#endif
