// A fiber is a stack and a saved place in it. One runs at a time, until it switches to another.
#ifndef SIM_FIBER_H
#define SIM_FIBER_H

#include <setjmp.h>

#include "support.h"

#ifdef __x86_64__
typedef void *FiberPlace[3];
#else
typedef jmp_buf FiberPlace;
#endif

typedef struct Fiber {
    char *stack;           // its lowest address
    const char *paused_at; // its stack pointer; NULL until it first pauses
    struct Fiber *next_idle, *next_made;
    FiberPlace paused, start;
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

enum { PREFETCHED_BYTES = 320 };

// Starts to bring a stack's bytes from there upwards into the processor's cache.
ALWAYS_INLINE void prefetch_stack(const char *lowest)
{
    for (size_t at = 0; at < PREFETCHED_BYTES; at += 64)
        __builtin_prefetch((const void *)((uintptr_t)lowest + at)); // NOLINT(*-int-to-ptr)
}

ALWAYS_INLINE bool is_on_stack_of(const Fiber *fiber, const volatile void *address)
{
    return (uintptr_t)address - (uintptr_t)fiber->stack < fiber_stack_size;
}

bool is_on_a_fiber_stack(const void *address);

#endif
