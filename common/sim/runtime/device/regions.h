// The memory that kernels may touch, as regions: one for each allocation, each device variable,
// and each block's copy of a __shared__ variable.
#ifndef SIM_REGIONS_H
#define SIM_REGIONS_H

#include "platform/source.h"

typedef enum { GLOBAL, MANAGED, PINNED, CONSTANT, SHARED } Space;

enum { WORD = 4 }; // bytes

// What fresh memory holds. It is large both as an int and as a float, so that a result built on it
// is plainly wrong.
enum { GARBAGE = 0x4deadbad };

typedef struct Region {
    char *base;
    size_t size, capacity;
    unsigned guard; // bytes of harmless memory on each side
    Space space;
    bool is_variable; // lies among the program's own variables, with no guard zones
    bool host_has_address;
    bool is_stream_ordered; // it came from cudaMallocAsync
    Site allocated_at, freed_at;
    const char *name;    // may be NULL
    Place named_at;      // where a named region was declared or allocated
    size_t element_size; // 0 if unknown
    size_t strides[2];   // as in SimVariable
    const struct Region *allocated_before;

    bool is_in_use; // the running launch has touched it
    struct Region *next_in_use;

    // Each of these belongs to the check that is named, and no other file looks inside.
    uint8_t *written;           // uninitialised.c
    struct Layers *layers;      // streams/layers.c
    bool is_kernel_input;       // results.c
    struct Results *results;    // results.c
    struct Shadow *shadow;      // races/shadow.c
    struct HandOff **hand_offs; // races/hand_offs.c
    uint32_t *updates;          // counts.c
} Region;

// Allocations lie in a fixed range of addresses, so that a program sees the same pointers on
// every run and one subtraction tells device memory from the host's. It suits 39-bit systems.
#define ARENA_START ((uintptr_t)128 << 30)
#define ARENA_SIZE ((uintptr_t)128 << 30)

extern uintptr_t variables_start, variables_span;

static inline bool is_in_arena(const void *address)
{
    return (uintptr_t)address - ARENA_START < ARENA_SIZE;
}

static inline bool may_be_device_memory(const void *address)
{
    return UNLIKELY(is_in_arena(address)) ||
           UNLIKELY((uintptr_t)address - variables_start < variables_span);
}

static inline bool region_holds(const Region *region, const void *address, size_t size)
{
    size_t offset = (uintptr_t)address - (uintptr_t)region->base;
    return offset <= region->size && size <= region->size - offset;
}

static inline bool host_may_touch(const Region *region)
{
    return region->space == MANAGED || region->space == PINNED;
}

// The bytes of word number `word` that lie between the two offsets, as bits.
static inline unsigned bytes_of_word(size_t word, size_t start, size_t end)
{
    size_t first = larger(start, word * WORD) - word * WORD;
    size_t last = smaller(end, (word + 1) * WORD) - word * WORD;
    return (1u << last) - (1u << first);
}

// The checks must hear of these two, so they are called through engine/heap.h.
Region *region_allocate(size_t size, Space space, Site site); // NULL if there is no room
void region_free(Region *region, Site site);

Region *region_adopt(void *address, size_t size, Space space);
Region *region_at(const void *address); // for an allocation, also the addresses around it
Region *variable_near(const void *address);
Region *variable_number(size_t index); // NULL after the last
size_t memory_total(void);
size_t memory_available(void);

// The regions that the running launch has touched, linked by next_in_use.
extern Region *regions_in_use;
void region_note_use(Region *region);
void regions_forget_use(void);

#endif
