// What the engine announces. events.c hands each event to the checks that listen for it; each check
// keeps its own state, and reads no other's. The thread is `running`, unless one is named.
#ifndef SIM_EVENTS_H
#define SIM_EVENTS_H

#include "cost/cost.h"
#include "counts.h"
#include "races/quick.h"
#include "streams/work.h"
#include "uninitialised.h"

void announce_run(void);                  // sim_begin: all that was learned is forgotten
void announce_allocation(Region *region); // a block's shared memory too
void announce_free(Region *region);

// What the host queues in a stream, and what it waits for. A launch's end also ends its work.
void announce_work_begin(Stream *stream, WorkKind kind, Site site);
void announce_copy(Touch to, Touch from); // before the bytes move; pageable memory has no region
void announce_fill(Touch to);
void announce_work_end(void);
void announce_wait(const Frontier *awaited);

void announce_launch_begin(void);
void announce_launch_end(void);
void announce_block_begin(const Block *block);
void announce_block_end(const Block *block);

ALWAYS_INLINE void announce_thread_end(const Thread *thread)
{
    counts_end_thread(thread);
    if (sim_is_profiling)
        cost_end_thread(thread);
}

// `running` has become another thread.
ALWAYS_INLINE void announce_switch(void)
{
    order_note_switch();
}

void announce_fence(SimScope scope, SimOrder order);
void announce_arrival(void);               // at a barrier
void announce_barrier(const Block *block); // all have arrived
void announce_grid_barrier(void);          // after each block's announce_barrier
void announce_warp_call(const Thread *first_lane, unsigned lanes); // it has completed

// What simcc has marked in a kernel's code: see sim/marks.h.
void announce_mark(SimMark mark, const void *code);
void announce_field(size_t struct_size, size_t offset, size_t size);
void announce_parameter(const Region *region, size_t element_size, size_t alignment,
                        bool is_restricted);

// An access inside a region, once its outcome is known.
void announce_access(const Access *access);
void announce_host_access(const Access *access);

// What the checks need to take a site's accesses in short form, while those stay in one region. It
// holds until the launch ends or a region is freed.
typedef struct {
    Region *region;
    Group *groups;
    Backlog *backlog;
    Site site;
} QuickSite;

static inline QuickSite checks_prepare_site(const Access *access)
{
    return (QuickSite){access->region, races_groups_for(access), races_backlog_for(access),
                       access->site};
}

// Most accesses are plain, and leave each check with next to nothing to do. Such a one is first
// offered in this short form. If any check answers false, it is announced in full.
ALWAYS_INLINE bool announce_quick_access(const QuickSite *at, size_t offset, size_t size,
                                         bool is_write)
{
    if (!is_write && !is_surely_written(at->region, offset, size))
        return false;
    if (!races_accept_quickly(at->region, offset, size, is_write, at->site))
        return false;
    if (is_write)
        mark_written(at->region, offset, size);
    return true;
}

// Quicker still, since it calls no function. If it answers false, the form above comes next.
ALWAYS_INLINE bool announce_at_once(const QuickSite *at, size_t offset, size_t size, bool is_write)
{
    if (!is_aligned(offset, size) || (!is_write && !is_aligned_written(at->region, offset, size)))
        return false;
    if (!is_write && at->backlog && backlog_add(at->backlog, offset, size, at->site))
        return true;
    if (!races_accept_at_once(at->groups, offset, size, is_write, at->site))
        return false;
    if (is_write)
        mark_aligned_written(at->region, offset, size);
    return true;
}

// The short form of a plain access by the host, inside a live region.
ALWAYS_INLINE bool announce_quick_host_access(Region *region, size_t offset, size_t size,
                                              bool is_write)
{
    if (!host_may_touch(region) || !streams_leave_to_host(region, offset, size, is_write))
        return false;
    if (is_write)
        mark_written(region, offset, size);
    return true;
}

// If so, none is offered in the short form. It does not change during a launch.
bool checks_hear_every_access(void);

// What the engine asks, to choose where threads take turns and what a racing read returns.
bool checks_found_race_at(Site site);
unsigned checks_count_racy_sites(void);
bool checks_foresee_error(const Access *read, ThreadId writer); // for want of fences
bool checks_foresee_poll(const Access *read);                   // it races, unless it is polling

#endif
