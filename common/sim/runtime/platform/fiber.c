// makecontext is the portable way onto a new stack, but swapcontext makes a system call at each
// switch. So a stack is entered once that way, and from then on with setjmp and longjmp.
#undef _FORTIFY_SOURCE // its _longjmp refuses to change stacks
#include "fiber.h"

#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

enum { GUARD_SIZE = 64 << 10, STAGGER_RANGE = 16 << 10, STAGGER_STEP = 17 * 64 };

// A guard splits a mapping in two, and Linux allows a process about 65,000 mappings.
enum { MOST_GUARDED = 16384, STACKS_PER_MAPPING = 32 };

size_t fiber_stack_size;

static Fiber *idle, *made;
static size_t made_count;
static jmp_buf maker;
static void (*fiber_function)(void);

// The compilers' own pair saves three registers and calls nothing, but clang lacks it on Arm.
#ifdef __x86_64__
#define MARK(place) __builtin_setjmp((void **)(place))
NEVER_INLINE _Noreturn void jump(jmp_buf place)
{
    __builtin_longjmp((void **)place, 1);
}
#else
#define MARK(place) _setjmp(place)
#define jump(place) _longjmp(place, 1)
#endif

static void enter_new_stack(void)
{
    if (!MARK(made->start))
        jump(maker);
    fiber_function();
}

static char *take_addresses(size_t size)
{
    static char *batch;
    if (made_count % STACKS_PER_MAPPING == 0) {
        batch = mmap(NULL, STACKS_PER_MAPPING * size, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
        if (batch == MAP_FAILED)
            out_of_memory(STACKS_PER_MAPPING * size);
        madvise(batch, STACKS_PER_MAPPING * size, MADV_NOHUGEPAGE); // a thread uses a page or two
    }
    return batch + made_count % STACKS_PER_MAPPING * size;
}

static size_t size_with_guard(void)
{
    return round_up(GUARD_SIZE + fiber_stack_size + STAGGER_RANGE, (size_t)getpagesize());
}

bool fibers_would_fit(size_t count)
{
    size_t size = (count + STACKS_PER_MAPPING) * size_with_guard();
    void *trial = mmap(NULL, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return trial != MAP_FAILED && munmap(trial, size) == 0;
}

static void make_fiber(void)
{
    static ucontext_t context;
    if (made_count == 0) {
        fiber_stack_size = setting("SIM_STACK_KB", 128, 64, 1 << 16) << 10;
        getcontext(&context);
    }
    size_t size = size_with_guard();
    char *memory = take_addresses(size);
    if (made_count < MOST_GUARDED && mprotect(memory, GUARD_SIZE, PROT_NONE) != 0)
        out_of_memory(size);

    // Stacks that all began at the same offset in a page would compete for the same cache lines.
    Fiber *fiber = allocate(1, sizeof *fiber);
    fiber->stack = memory + GUARD_SIZE + made_count++ * STAGGER_STEP % STAGGER_RANGE;
    fiber->next_made = made;
    made = fiber;
    fiber_give_back(fiber);

    context.uc_stack = (stack_t){.ss_sp = fiber->stack, .ss_size = fiber_stack_size};
    makecontext(&context, enter_new_stack, 0);
    if (!MARK(maker))
        setcontext(&context);
}

Fiber *fiber_take(void (*function)(void))
{
    if (!idle)
        make_fiber();
    Fiber *fiber = idle;
    idle = fiber->next_idle;
    fiber->paused_at = NULL;
    fiber_function = function;
    return fiber;
}

void fiber_give_back(Fiber *fiber)
{
    fiber->next_idle = idle;
    idle = fiber;
}

void fiber_switch(Fiber *from, Fiber *to)
{
    if (from) {
        from->paused_at = __builtin_frame_address(0);
        if (MARK(from->paused))
            return;
    }
    jump(to->paused_at ? to->paused : to->start);
}

bool is_on_a_fiber_stack(const void *address)
{
    for (const Fiber *fiber = made; fiber; fiber = fiber->next_made)
        if (is_on_stack_of(fiber, address))
            return true;
    return false;
}
