#include "stale.h"

#include <string.h>

#include "checks/events.h"
#include "scheduler.h"

typedef struct {
    char *address;
    size_t size;
    uint64_t before, after;
    ThreadId writer;
} Change;

enum { CHANGES = 4096 };

static Change changes[CHANGES]; // the latest, by address
static Change hidden;

// By the offset, since a device variable's address changes from run to run.
static Change *change_at(const Access *access)
{
    size_t region =
        access->region->is_variable ? access->region->size : (uintptr_t)access->region->base;
    return &changes[(mix(region) + access->offset / WORD) % CHANGES];
}

void stale_note_write(const Access *write)
{
    if (!is_atomic(write->kind) && write->size <= sizeof write->value &&
        write->stored != write->value)
        *change_at(write) =
            (Change){write->address, write->size, write->value, write->stored, running->id};
}

static const Change *latest_change(const Access *read)
{
    const Change *change = change_at(read);
    bool is_latest = change->address == read->address && change->size == read->size &&
                     memcmp(read->address, &change->after, read->size) == 0;
    return is_latest ? change : NULL;
}

bool stale_previous_value(const Access *read, uint64_t *value)
{
    const Change *change = latest_change(read);
    if (change)
        *value = change->before;
    return change;
}

void stale_choose(Access *read)
{
    const Change *change = read->region->space == SHARED ? NULL : latest_change(read);
    if (change && running->block->has_observed && !is_in_block_of(running, change->writer) &&
        checks_foresee_error(read, change->writer) && random_below(2)) {
        read->is_stale = true;
        read->stored = read->value = change->before;
        hidden = *change;
    }
}

void stale_begin(const Access *read)
{
    memcpy(read->address, &hidden.before, read->size);
}

void stale_end(void)
{
    memcpy(hidden.address, &hidden.after, hidden.size);
}
