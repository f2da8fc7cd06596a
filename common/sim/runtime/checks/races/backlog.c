#include "backlog.h"

#include "races.h"
#include "shadow.h"

enum { MOST_LISTED = 1 << 18 };

// Each read is checked as its own thread, at the time when it was made. None can race yet.
static void check_listed(Region *region, Backlog *backlog)
{
    Thread *thread = running;
    BlockOrder *order = running_order;
    BlockOrder then = {.now = backlog->open_at, .barrier_at = backlog->open_at};
    backlog->open_at = 0;
    running_order = &then;
    for (size_t i = 0; i < backlog->count; i++) {
        ListedRead read = backlog->reads[i];
        Races none;
        running = &thread->block->threads[read.thread];
        races_check(&(Access){.region = region,
                              .offset = read.offset,
                              .size = read.size,
                              .kind = READ,
                              .site = read.site},
                    &none);
    }
    running = thread;
    running_order = order;
}

bool backlog_takes(Region *region, size_t offset, size_t size, AccessKind kind, Site site)
{
    Backlog *backlog = &region->shadow->backlog;
    if (backlog->barrier_at != order_in_block()->barrier_at) {
        backlog->barrier_at = order_in_block()->barrier_at;
        backlog->open_at = backlog->has_raced ? 0 : backlog->barrier_at;
        backlog->count = 0;
    }
    if (!backlog->open_at)
        return false;
    if (kind == READ && size <= UINT16_MAX && backlog->count < MOST_LISTED) {
        backlog->reads =
            make_room(backlog->reads, backlog->count, &backlog->capacity, sizeof(ListedRead));
        if (backlog_add(backlog, offset, size, site))
            return true;
    }
    check_listed(region, backlog);
    return false;
}
