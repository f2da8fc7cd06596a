// One read, write or atomic.
#ifndef SIM_ACCESSES_H
#define SIM_ACCESSES_H

#include "threads.h"

typedef enum { READ, WRITE, VOLATILE_READ, VOLATILE_WRITE, ATOMIC_READ, ATOMIC_WRITE } AccessKind;

// The compiler gives a size its own hook if the type is aligned to it, and else uses a range.
typedef enum { SIZED_HOOK, RANGE_HOOK, MEMCPY_HOOK } Hook;

// It is packed into 80 bytes, beyond which gcc clears one several times more slowly.
typedef struct {
    char *address;
    size_t size;
    Region *region;
    size_t offset;
    uint64_t value;  // what it found in memory; a hash of that if it is over 8 bytes
    uint64_t stored; // what it left there
    Site site;
    AccessKind kind : 8;
    Hook hook : 8;
    bool is_copy;  // part of a memcpy or a copy of a struct, so it may take in padding
    bool is_stale; // a read that was given an older value than memory holds

    // The engine watches every volatile access and atomic, the first visits to each site, sites
    // that race, and a sample of the rest. Which those are depends on the seed alone, so a module
    // that steers the run looks only at these, and a trace or a profile then changes nothing.
    bool is_watched;

    // Only for an atomic. One that writes nothing, as a failed atomicCAS, is an ATOMIC_READ.
    SimOperation operation : 8;
    SimNumber number : 8;
    SimOrder order : 8;
    bool is_block_scoped, is_result_unused;
    bool may_be_local; // cuda::atomic, unlike atomicAdd, works on a thread's own variable
    uint64_t operand, expected;
} Access;

typedef struct {
    size_t start, end;
} ByteRange;

// Bytes that a launch, a copy or a fill has used in one way, at one site.
typedef struct {
    Region *region;
    size_t start, end;
    AccessKind kind;
    Site site;
    bool may_wait;         // it takes a lock, or polls what its launch does not write
    const ByteRange *runs; // if there are gaps between start and end, what is not a gap
    size_t run_count;
} Touch;

// An earlier access by another thread, with nothing to order it before the present one.
typedef struct {
    ThreadId thread;
    Site site;
    AccessKind kind;
} Rival;

static inline bool is_write(AccessKind kind)
{
    return kind == WRITE || kind == VOLATILE_WRITE || kind == ATOMIC_WRITE;
}

static inline bool is_atomic(AccessKind kind)
{
    return kind == ATOMIC_READ || kind == ATOMIC_WRITE;
}

static inline bool is_volatile(AccessKind kind)
{
    return kind == VOLATILE_READ || kind == VOLATILE_WRITE;
}

static inline bool is_plain(AccessKind kind)
{
    return kind == READ || kind == WRITE;
}

// Whether the thread learns what memory held.
static inline bool returns_value(const Access *access)
{
    if (is_atomic(access->kind))
        return access->operation != SIM_STORE && !access->is_result_unused;
    return !is_write(access->kind);
}

#endif
