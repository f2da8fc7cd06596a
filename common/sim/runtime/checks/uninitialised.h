// Which bytes of device memory have been given a value. Region.written has a bit for each, and is
// NULL if all have.
#ifndef SIM_UNINITIALISED_H
#define SIM_UNINITIALISED_H

#include "device/accesses.h"

enum { ALL_BYTES = (1 << WORD) - 1 };

void uninitialised_allocate(Region *region);
void uninitialised_free(Region *region);
bool uninitialised_check(const Access *access); // true if it was reported

void mark_bytes_written(Region *region, size_t offset, size_t size);
// `from` is memory that only the device can reach.
void copy_written_marks(Region *to, size_t to_offset, const Region *from, size_t from_offset,
                        size_t size);

// The common shape of an access: 1, 2, 4, 8 or 16 bytes, at a multiple of that size.
ALWAYS_INLINE bool is_aligned(size_t offset, size_t size)
{
    return size - 1 < 4 * (size_t)WORD && LIKELY(((offset | size) & (size - 1)) == 0);
}

// Which bytes of each of its words such an access takes in.
ALWAYS_INLINE unsigned aligned_bytes(size_t offset, size_t size)
{
    return size < WORD ? ((1u << size) - 1) << offset % WORD : ALL_BYTES;
}

ALWAYS_INLINE void mark_aligned_written(Region *region, size_t offset, size_t size)
{
    uint8_t *marks = region->written;
    for (size_t i = 0; marks && i * WORD < size; i++)
        marks[offset / WORD + i] |= aligned_bytes(offset, size);
}

ALWAYS_INLINE bool is_aligned_written(const Region *region, size_t offset, size_t size)
{
    const uint8_t *marks = region->written;
    for (size_t i = 0; marks && i * WORD < size; i++)
        if (UNLIKELY(aligned_bytes(offset, size) & ~marks[offset / WORD + i]))
            return false;
    return true;
}

ALWAYS_INLINE void mark_written(Region *region, size_t offset, size_t size)
{
    if (is_aligned(offset, size))
        mark_aligned_written(region, offset, size);
    else if (region->written)
        mark_bytes_written(region, offset, size);
}

ALWAYS_INLINE bool is_surely_written(const Region *region, size_t offset, size_t size)
{
    if (!region->written || is_aligned(offset, size))
        return is_aligned_written(region, offset, size);
    for (size_t word = offset / WORD; word * WORD < offset + size; word++)
        if (bytes_of_word(word, offset, offset + size) & ~region->written[word])
            return false;
    return true;
}

#endif
