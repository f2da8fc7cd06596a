#include "habits.h"

#include <string.h>

#include "report/names.h"

// A program with no race pays for each site's first visits alone.
enum { FIRST_VISITS = 4096, ACCESSES_AFTER_RACE = 1 << 17, READS = 8 };

typedef struct {
    const Region *region;
    size_t offset;
    uint64_t value;
    Site site;
    bool is_followed; // by a write to the same array
    bool is_outdated; // by the thread's own write to the same address
} Read;

typedef struct {
    Read reads[READS]; // the latest
    unsigned read_count, barriers, turn;
    uint64_t sites; // visited since the last barrier
    Site last_site, last_write;
    const char *last_written;
    bool has_waited;
    const char *lock;
    uint64_t unlocked_value;
    Site locked_at;
} History;

static Habits habits[MAX_SITES];
static bool has_raced[MAX_SITES];
static BlockStates histories, barrier_counts;
static unsigned accesses_wanted;

const Habits *habits_of(Site site)
{
    return &habits[site];
}

void habits_forget(void)
{
    memset(habits, 0, sites_met() * sizeof *habits);
    memset(has_raced, 0, sites_met());
    accesses_wanted = 0;
}

void habits_note_race(Site one, Site other)
{
    has_raced[one] = has_raced[other] = true;
    accesses_wanted = ACCESSES_AFTER_RACE;
}

static unsigned *barriers_of(const Block *block)
{
    return block_state(barrier_counts, block, sizeof(unsigned));
}

void habits_note_barrier(const Block *block)
{
    ++*barriers_of(block);
}

// Sites are numbered as they are met, so those of one kernel seldom share a bit.
static uint64_t bit_of(Site site)
{
    return (uint64_t)1 << site % 64;
}

bool comes_after(Site later, Site earlier)
{
    return habits[later].earlier_sites & bit_of(earlier);
}

// Counts back from 0, and returns NULL after the oldest.
static Read *read_before(History *history, unsigned age)
{
    if (age >= smaller(history->read_count, READS))
        return NULL;
    return &history->reads[(history->read_count - 1 - age) % READS];
}

static bool is_at(const Read *read, const Access *access)
{
    return read->region == access->region && read->offset == access->offset;
}

static bool is_sum(uint64_t total, uint64_t a, uint64_t b, size_t size)
{
    double exact = number_from(a, size) + number_from(b, size), found = number_from(total, size);
    return found == exact || (size == sizeof(float) && found == (float)exact);
}

static void note_update(Updates *updates, History *history, const Access *write, uint64_t old)
{
    size_t size = write->size;
    bool is_garbage = write->stored >> 24 == GARBAGE >> 24; // which tells nothing of the type
    updates->count++;
    updates->floats += looks_like_float(write->stored, size) && !is_garbage;
    if (write->stored == old) {
        updates->unchanged++;
        return;
    }
    int64_t step = (int64_t)((write->stored - old) << (64 - 8 * size)) >> (64 - 8 * size);
    updates->step = updates->step ? updates->step : step;
    updates->has_other_steps |= step != updates->step;
    updates->clears_bits |= (old & ~write->stored) != 0;
    updates->from_nonzero += old != 0;
    bool replaces = false, adds = false;
    const Read *read;
    for (unsigned age = 0; old != 0 && (read = read_before(history, age)); age++) {
        replaces |= !is_at(read, write) && read->value == write->stored;
        adds |= !is_at(read, write) && is_sum(write->stored, old, read->value, size);
    }
    updates->replacements += replaces;
    updates->additions += adds;
    bool rises = number_from(write->stored, size) > number_from(old, size);
    updates->rises += rises;
    updates->falls += !rises;
}

// Returns whether the thread had read the address that it now writes.
static bool relate_to_reads(Habits *site, History *history, const Access *write)
{
    const Read *own = NULL;
    bool is_move = false;
    Read *read;
    for (unsigned age = 0; (read = read_before(history, age)); age++) {
        bool is_same_array = read->region == write->region, is_same = is_at(read, write);
        if (is_same_array && !read->is_followed) {
            habits[read->site].writes_back += is_same;
            habits[read->site].writes_elsewhere += !is_same;
            read->is_followed = true;
        }
        if (is_same && !own && !read->is_outdated)
            own = read;
        read->is_outdated |= is_same;
        is_move |= !is_same && read->value == write->stored && is_same_array;
    }
    site->moves += is_move;
    if (own && !is_atomic(write->kind) && write->size <= sizeof write->stored)
        note_update(&site->updates, history, write, own->value);
    return own;
}

// An address that comes from a value stays when the value does, and rises when it rises.
static void note_steering(Steering *steering, History *history, const Access *write)
{
    const Read *read;
    unsigned age = 0;
    while ((read = read_before(history, age)) &&
           (!has_raced[read->site] || read->region == write->region))
        age++;
    if (!read)
        return;
    const char *address = read->region->base + read->offset;
    if (steering->read == read->site && steering->read_address == address) {
        bool agrees = (read->value > steering->value) == (write->offset > steering->offset) &&
                      (read->value < steering->value) == (write->offset < steering->offset);
        steering->agreements += agrees && read->value != steering->value;
        steering->disagreements += !agrees;
    }
    steering->read = read->site;
    steering->read_address = address;
    steering->offset = write->offset;
    steering->value = read->value;
}

// A lock is a word that a thread changes, and later changes back from another site.
static void note_locking(Habits *site, History *history, const Access *write, bool had_read)
{
    if (history->lock == write->address && history->locked_at != write->site) {
        site->is_release |= write->stored == history->unlocked_value;
        if (write->stored == history->unlocked_value)
            habits[history->locked_at].released_at = write->site;
        history->lock = NULL;
        return;
    }
    bool exchanges = is_atomic(write->kind) &&
                     (write->operation == SIM_EXCHANGE || write->operation == SIM_COMPARE_AND_SWAP);
    bool is_held = history->lock && habits[history->locked_at].released_at;
    bool tests_then_sets = had_read && write->value == 0 && !history->lock;
    if (write->stored != write->value && !is_held && (exchanges || tests_then_sets)) {
        history->lock = write->address;
        history->unlocked_value = write->value;
        history->locked_at = site->lock = write->site;
    }
}

static void note_write(Habits *site, History *history, const Access *write)
{
    site->stores_many_values |= write->stored != site->first_stored;
    history->turn = history->last_write == write->site ? history->turn + 1 : 0;
    history->last_write = write->site;
    site->next_doors += history->last_written == write->address - write->size;
    history->last_written = write->address;
    if (history->turn < COUNT_OF(site->turns))
        site->turns[history->turn]++;
    if (history->turn == 0)
        note_steering(&site->steering, history, write);
    note_locking(site, history, write, relate_to_reads(site, history, write));
}

static void note_read(Habits *site, History *history, const Access *access)
{
    const Read *last = read_before(history, 0);
    site->polls |= last && history->last_site == access->site && is_at(last, access) &&
                   last->value == access->value;
    if (history->last_written == access->address && history->last_site == history->last_write)
        site->rereads = history->last_write;
    history->has_waited |= is_atomic(access->kind) || findings_excuse(access->site);
    history->reads[history->read_count++ % READS] =
        (Read){access->region, access->offset, access->value, access->site, false, false};
}

static void note_visit(Habits *site, History *history, const Access *access)
{
    unsigned barriers = *barriers_of(running->block);
    if (site->visits++ == 0) {
        site->operation = access->operation;
        site->size = access->size;
        site->array = array_of(access->region);
        site->first_offset = access->offset;
        site->first_stored = access->stored;
        site->fewest_barriers = barriers;
        site->is_in_shared = access->region->space == SHARED;
    }
    site->kind = larger(site->kind, access->kind); // an atomicCAS writes only when it succeeds
    site->has_many_addresses |= access->offset != site->first_offset;
    site->fewest_barriers = smaller(site->fewest_barriers, barriers);
    site->after_own_wait += history->has_waited;
    if (history->lock)
        site->lock = history->locked_at;
    if (history->barriers != barriers)
        history->sites = history->last_site = 0;
    history->barriers = barriers;
    if (!(history->sites & bit_of(access->site)))
        site->has_many_starts |= access->offset != site->first_offset;
    site->earlier_sites |= history->sites;
    history->sites |= bit_of(access->site);
}

void habits_note_access(const Access *access)
{
    Habits *site = &habits[access->site];
    if (accesses_wanted > 0)
        accesses_wanted--;
    else if (site->visits >= FIRST_VISITS)
        return;
    History *history = thread_state(histories, running, sizeof(History));
    note_visit(site, history, access);
    site->after_observation += running->block->has_observed;
    // atomicAdd(flag, 0) is a way to read.
    bool only_looks =
        is_atomic(access->kind) && returns_value(access) && access->stored == access->value;
    if (is_write(access->kind) && !only_looks)
        note_write(site, history, access);
    else
        note_read(site, history, access);
    history->last_site = access->site;
}
