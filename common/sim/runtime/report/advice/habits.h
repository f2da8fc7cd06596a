// What each site in a kernel usually does, summed up from its watched accesses. It chooses the
// advice for a finding, and never decides whether there is one.
#ifndef SIM_HABITS_H
#define SIM_HABITS_H

#include "device/accesses.h"

// Of a site that writes what its thread has read at the same address.
typedef struct {
    uint32_t count, unchanged, rises, falls;
    uint32_t floats;       // that store what looks like a float
    uint32_t from_nonzero; // that change a value other than 0; from 0, adding looks like replacing
    uint32_t replacements; // those of them that store a value just read somewhere else
    uint32_t additions;    // those that add such a value
    int64_t step;          // of the first change
    bool has_other_steps, clears_bits;
} Updates;

// Of a site whose address may be worked out from a racing read, as in out[*count].
typedef struct {
    Site read;
    uint32_t agreements, disagreements;
    const char *read_address; // these three are of the latest visit
    size_t offset;
    uint64_t value;
} Steering;

typedef struct {
    const void *array;
    size_t size, first_offset;
    uint64_t first_stored;
    uint64_t earlier_sites; // see comes_after
    Updates updates;
    Steering steering;
    AccessKind kind;
    SimOperation operation;

    uint32_t visits;
    uint32_t fewest_barriers;   // that a block had passed at a visit
    uint32_t after_own_wait;    // visits by a thread that had looked at a flag
    uint32_t after_observation; // visits in a block that had used an atomic's or a volatile value

    // Of a read.
    uint32_t writes_back, writes_elsewhere; // where the thread next wrote in the same array
    Site rereads; // the store whose value a thread reads back here, as in a = b = 0

    // Of a write.
    uint32_t turns[3];   // a thread's first here, its second in a row, and its third
    uint32_t moves;      // of a value just read from another element of the same array
    uint32_t next_doors; // to the element after the one that the thread wrote last

    Site lock;        // where the thread had taken what may be a lock; for the taking, itself
    Site released_at; // of the taking
    bool is_release;  // it puts back what the taking found

    bool is_in_shared, has_many_addresses, stores_many_values;
    bool has_many_starts; // threads differ in the address of their first visit
    bool polls;           // a thread looked again at once, and saw the same
} Habits;

void habits_note_access(const Access *access);
void habits_note_barrier(const Block *block);
void habits_note_race(Site one, Site other); // they had not raced with each other before
void habits_forget(void);

const Habits *habits_of(Site site);

// Whether a thread got to `later` after `earlier`, with no barrier between them.
bool comes_after(Site later, Site earlier);

#endif
