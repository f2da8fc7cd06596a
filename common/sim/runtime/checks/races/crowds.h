// A crowd is many threads that read one piece, or update it blindly. These keep it small.
#ifndef SIM_CROWDS_H
#define SIM_CROWDS_H

#include "shadow.h"

ALWAYS_INLINE bool is_packed_by_running_block(const Group *group)
{
    return group->first_thread == running->id - running->index;
}

ALWAYS_INLINE bool list_has_enough(Form form, Link newest)
{
    return form == GRID_READS ||
           (form == BLOCK_READS && records[newest].time >= order_in_block()->barrier_at &&
            is_in_block_of(running, records[newest].thread));
}

// Whether every write that would race with the running thread's read would also race with one of
// the reads that the cell has. Only a hand-off could order those and not this one.
ALWAYS_INLINE bool has_enough_reads(const Group *group, unsigned place)
{
    if (UNLIKELY(order_has_released))
        return false;
    if (group->grid_reads >> place & 1)
        return true;
    Cell cell = group->cells[place];
    if (cell.form != PACKED_READS)
        return list_has_enough(cell.form, cell.newest);
    unsigned newest = packed_reader(cell, 0), oldest = packed_reader(cell, MOST_ALIKE - 1);
    bool is_full = oldest != packed_reader(cell, MOST_ALIKE - 2);
    return is_full && cell.packed.time == order_in_block()->now &&
           is_packed_by_running_block(group) &&
           ((newest ^ oldest) >= WARP_SIZE || (newest ^ running->index) < WARP_SIZE);
}

// The same for a blind update.
ALWAYS_INLINE bool has_enough_updates(Shadow *shadow, size_t index)
{
    Cell cell = shadow_with_cells(shadow, index)->cells[index % GROUP_PIECES];
    return cell.form == MIXED && !order_has_released &&
           list_has_enough(cell.updates.like_reads, cell.newest);
}

// Adds the running thread to reads by its block, without making a list of them.
ALWAYS_INLINE bool pack_read(const Shadow *shadow, Group *group, Cell *cell, Site site)
{
    Time now = order_in_block()->now;
    if (site >> CELL_SITE_BITS)
        return false;
    if (cell->form == ONE_READ && cell->time == now && is_in_block_of(running, cell->thread)) {
        if (!is_packed_by_running_block(group))
            shadow_take_over(shadow, group);
        uint64_t first = cell->thread - group->first_thread;
        uint64_t twice = first << INDEX_BITS | first;
        *packed_sites(cell) = cell->site * UINT64_C(0x0001000100010001);
        *cell = (Cell){
            .packed = {PACKED_READS, .time = now, .readers = twice << 2 * INDEX_BITS | twice}};
    }
    if (cell->form != PACKED_READS || cell->packed.time != now ||
        !is_packed_by_running_block(group))
        return false;
    for (int age = 0; age < MOST_ALIKE; age++)
        if (packed_reader(*cell, age) == running->index)
            return true;
    cell->packed.readers = (uint64_t)cell->packed.readers << INDEX_BITS | running->index;
    *packed_sites(cell) = *packed_sites(cell) << 16 | site;
    return true;
}

#endif
