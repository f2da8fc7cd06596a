#include "access.h"

#include <string.h>

#include "checks/bounds.h"
#include "checks/events.h"
#include "interrupts.h"
#include "polls.h"
#include "program.h"
#include "scheduler.h"
#include "stale.h"
#include "waiting.h"

Access unfinished;
bool has_unfinished;

static uint64_t value_at(const void *address, size_t size)
{
    uint32_t word;
    uint64_t value = 0;
    if (size == sizeof word) // the usual case, which the compiler turns into one load
        return *(uint32_t *)memcpy(&word, address, sizeof word);
    if (size > sizeof value)
        return hash_bytes(0, address, size);
    return *(uint64_t *)memcpy(&value, address, size);
}

static void announce(const Access *access)
{
    announce_access(access);
    watch_note_races();
    if (!access->is_watched)
        return;
    running->block->has_observed |= !is_plain(access->kind) && returns_value(access);
    if (is_write(access->kind)) {
        stale_note_write(access);
        polls_note_write(access);
    }
    waiting_note_access(access);
}

void access_finish_now(void)
{
    has_unfinished = false;
    if (unfinished.is_stale) {
        stale_end();
    } else {
        if (!is_atomic(unfinished.kind))
            unfinished.stored = value_at(unfinished.address, unfinished.size);
        announce(&unfinished);
    }
    watch_resume(running);
}

Thread *kernel_thread(const char *function)
{
    if (!running)
        give_up(EXIT_WRONG_CALL, "host code called %s, which only a kernel can", function);
    return running;
}

void take_sample(void)
{
    interrupts_attend();
    program_show_first_error(false);
    polls_note_time();
    waiting_review();
    watch_sample();
    watch_resume(running);
}

bool access_begin(Access *access, bool may_switch)
{
    const char *stack_pointer = running_stack_pointer;
    Region *region = access->region = region_at(access->address);
    if (may_switch)
        finish_access();
    if (region) {
        running->site = access->site;
        running->accesses++;
        access->offset = access->address - region->base;
        if (++launch.steps >= next_sample && may_switch)
            take_sample();
        else if (launch.steps >= turn_ends && may_switch)
            watch_end_turn();
        watch_decide(access, may_switch);
        running_stack_pointer = stack_pointer;
        if (may_switch)
            watch_resume(running);
    }
    if (!region || region->freed_at || !region_holds(region, access->address, access->size)) {
        if (!bounds_allow(access))
            thread_stop();
        return false;
    }
    region_note_use(region);
    if (!is_plain(access->kind) && returns_value(access) && may_switch)
        polls_try(access);
    if (access->is_watched || checks_hear_every_access())
        access->stored = access->value = value_at(access->address, access->size);
    return true;
}

// For a = b with structs, gcc calls the write's hook, then the read's, and only then copies.
static bool is_source_of_copy(size_t size, AccessKind kind, const char *code)
{
    enum { BETWEEN_TWO_HOOKS = 32 }; // bytes of code
    return has_unfinished && is_write(unfinished.kind) && !is_atomic(unfinished.kind) &&
           !is_write(kind) && size == unfinished.size &&
           (uintptr_t)(code - (const char *)site_address(unfinished.site)) <= BETWEEN_TWO_HOOKS &&
           value_at(unfinished.address, size) == unfinished.value;
}

void access_plain(void *address, size_t size, AccessKind kind, Hook hook, const void *code)
{
    bool is_source = is_source_of_copy(size, kind, code);
    Access access = {.address = address, .size = size, .kind = kind, .site = site_of(code)};
    access.hook = hook;
    access.is_copy = hook != SIZED_HOOK || size > sizeof(uint64_t) || is_source;
    if (!access_begin(&access, !is_source))
        return;
    if (!access.is_watched && !checks_hear_every_access()) {
        if (announce_quick_access(&watch_add_shortcut(&access)->at, access.offset, size,
                                  is_write(kind)))
            return;
        access.stored = access.value = value_at(address, size);
    }
    if (is_write(kind)) {
        access_leave_unfinished(&access);
        return;
    }
    if (kind == READ && access.is_watched && !access.is_copy)
        stale_choose(&access);
    announce(&access);
    if (access.is_stale) {
        stale_begin(&access);
        access_leave_unfinished(&access);
    }
}

NEVER_INLINE void announce_from_host(Region *region, void *address, size_t size, AccessKind kind,
                                     const void *code)
{
    if (region->is_variable && is_program_constant(address))
        return;
    Access access = {.address = address, .size = size, .kind = kind, .site = site_of(code)};
    access.region = region;
    access.offset = access.address - region->base;
    announce_host_access(&access);
}

void access_from_host(void *address, size_t size, AccessKind kind, const void *code)
{
    Region *region = region_at(address);
    if (region &&
        (region->freed_at || !region_holds(region, address, size) ||
         !announce_quick_host_access(region, (char *)address - region->base, size, is_write(kind))))
        announce_from_host(region, address, size, kind, code);
}
