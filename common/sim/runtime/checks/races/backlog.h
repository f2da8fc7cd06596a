// A read of shared memory can race only with a write between the same two barriers, and often there
// is none: think of a tile that is filled, and then only read. So after a barrier, an array's plain
// reads are just listed. Any other access has them checked first, and the next barrier drops them.
#ifndef SIM_BACKLOG_H
#define SIM_BACKLOG_H

#include "order.h"

typedef struct {
    uint32_t offset;
    Site site;
    uint16_t size, thread; // the thread's number in its block
} ListedRead;

typedef struct {
    Time barrier_at; // the last barrier before the array's latest access; 0 for global memory
    Time open_at;    // the same while reads may be listed, and else 0
    bool has_raced;  // then each read is checked at once, in case it uses a racing store
    ListedRead *reads;
    size_t count, capacity;
} Backlog;

// Lists a plain read by the running thread, if the list is open and has room.
ALWAYS_INLINE bool backlog_add(Backlog *backlog, size_t offset, size_t size, Site site)
{
    if (backlog->open_at != order_in_block()->now || backlog->count == backlog->capacity)
        return false;
    backlog->reads[backlog->count++] = (ListedRead){offset, site, size, running->index};
    return true;
}

// For each access to shared memory, before its shadow is looked at. True if it has been listed.
bool backlog_takes(Region *region, size_t offset, size_t size, AccessKind kind, Site site);

#endif
