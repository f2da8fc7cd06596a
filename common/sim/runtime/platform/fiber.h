// A fiber is a stack and a saved place in it. One runs at a time, until it switches to another.
#ifndef SIM_FIBER_H
#define SIM_FIBER_H

#include <setjmp.h>

#include "support.h"

typedef struct Fiber {
    char *stack;           // its lowest address
    const char *paused_at; // its stack pointer; NULL until it first pauses
    jmp_buf paused;
    jmp_buf start;
    struct Fiber *next_idle, *next_made;
} Fiber;

extern size_t fiber_stack_size;

// A fiber that calls `function` when it is first switched to. The function must not return.
Fiber *fiber_take(void (*function)(void));

// Whether the process's limits leave room for this many more, once there is one.
bool fibers_would_fit(size_t count);

// The fiber may still be the one running, as long as it then switches away with no `from`.
void fiber_give_back(Fiber *fiber);

// With a NULL `from`, the running fiber is never resumed.
void fiber_switch(Fiber *from, Fiber *to);

// Starts to bring the top of its stack into the processor's cache.
ALWAYS_INLINE void fiber_prefetch(const Fiber *fiber)
{
    for (size_t line = 0; line < 4; line++)
        __builtin_prefetch(
            (const void *)((uintptr_t)fiber->paused_at + 64 * line)); // NOLINT(*-int-to-ptr)
}

ALWAYS_INLINE bool is_on_stack_of(const Fiber *fiber, const volatile void *address)
{
    return (uintptr_t)address - (uintptr_t)fiber->stack < fiber_stack_size;
}

bool is_on_a_fiber_stack(const void *address);

#endif
