#include "counts.h"

#include <stdlib.h>

enum { SECTOR = 32, SITES_TOLD_APART = 128 };

// Lanes do not run together here, so a "warp access" is pieced together: it is the nth time that
// each lane of a warp comes to one site. A block's set holds a hash of each (warp access, sector).
typedef struct {
    uint64_t *hashes;
    size_t count, capacity;
    uint32_t (*visits)[SITES_TOLD_APART]; // for each thread
} SectorSet;

SimCounts counts;

static bool has_begun, is_all_wanted = true;
static SectorSet sets[MAX_RESIDENT_BLOCKS];

void counts_reset(void)
{
    counts = (SimCounts){0};
    has_begun = true;
}

void counts_choose(bool wants_all)
{
    is_all_wanted = wants_all;
}

bool counts_need_every_access(void)
{
    return has_begun && is_all_wanted;
}

void counts_begin_launch(void)
{
    counts.launches++;
    counts.threads += (uint64_t)launch.block_count * launch.block_threads;
}

static bool insert(SectorSet *set, uint64_t hash)
{
    size_t slot = hash >> 1 & (set->capacity - 1);
    for (; set->hashes[slot]; slot = (slot + 1) & (set->capacity - 1))
        if (set->hashes[slot] == hash)
            return false;
    set->hashes[slot] = hash;
    set->count++;
    return true;
}

static void grow(SectorSet *set)
{
    SectorSet old = *set;
    set->capacity = larger(2 * old.capacity, 256);
    set->hashes = allocate(set->capacity, sizeof *set->hashes);
    set->count = 0;
    for (size_t i = 0; i < old.capacity; i++)
        if (old.hashes[i])
            insert(set, old.hashes[i]);
    free(old.hashes);
}

static void count_sectors(const Access *access)
{
    // A device variable's address changes from run to run, so offsets are used and not addresses.
    size_t first = access->offset / SECTOR, last = (access->offset + access->size - 1) / SECTOR;
    if (launch.block_threads == 1) {
        counts.sectors += last - first + 1;
        return;
    }
    SectorSet *set = &sets[running->block->slot];
    if (!set->visits)
        set->visits = allocate(launch.block_threads, sizeof *set->visits);
    uint64_t visit = set->visits[running->index][access->site % SITES_TOLD_APART]++;
    uint64_t warp_access = mix(visit << 32 | access->site << 5 | running->index / WARP_SIZE);
    for (size_t sector = first; sector <= last; sector++) {
        if (2 * set->count >= set->capacity)
            grow(set);
        counts.sectors +=
            insert(set, mix(warp_access + (uintptr_t)access->region->base + sector) | 1);
    }
}

static void count_update(const Access *access)
{
    Region *region = access->region;
    if (!region->updates)
        region->updates = allocate(region->size / WORD + 1, sizeof *region->updates);
    // Neighbouring bytes share a word's counter, so only the first of them is followed.
    uint32_t *updates = &region->updates[access->offset / WORD];
    *updates += access->offset % WORD == 0;
    counts.hottest_address = larger(counts.hottest_address, larger(*updates, 1));
}

void counts_note_access(const Access *access)
{
    Space space = access->region->space;
    if (is_atomic(access->kind))
        ++*(space == SHARED ? &counts.shared_atomics : &counts.global_atomics);
    if (space == SHARED || space == CONSTANT || !is_all_wanted)
        return;
    if (has_begun)
        count_sectors(access);
    if (is_write(access->kind))
        count_update(access);
}

void counts_end_block(const Block *block)
{
    SectorSet *set = &sets[block->slot];
    free(set->hashes);
    free(set->visits);
    *set = (SectorSet){0};
}

void counts_end_launch(void)
{
    for (Region *region = regions_in_use; region; region = region->next_in_use) {
        free(region->updates);
        region->updates = NULL;
    }
}
