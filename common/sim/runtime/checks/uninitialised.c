#include "uninitialised.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "report/names.h"

static const uint32_t garbage = GARBAGE;

void uninitialised_allocate(Region *region)
{
    size_t words = round_up(region->size, WORD) / WORD;
    _Static_assert(sizeof(wchar_t) == WORD, "wmemset fills words");
    wmemset((wchar_t *)region->base, GARBAGE, words);
    if (region->written)
        memset(region->written, 0, words);
    else
        region->written = allocate_large(region->capacity / WORD + 1, 1);
}

void uninitialised_free(Region *region)
{
    free(region->written);
    region->written = NULL;
}

static void mark_word(Region *region, size_t word, size_t offset, size_t size)
{
    region->written[word] |= bytes_of_word(word, offset, offset + size);
}

void mark_bytes_written(Region *region, size_t offset, size_t size)
{
    if (size == region->size && region->space != SHARED) {
        uninitialised_free(region);
        return;
    }
    size_t first = offset / WORD, last = (offset + size - 1) / WORD;
    mark_word(region, first, offset, size);
    mark_word(region, last, offset, size);
    if (last > first + 1)
        memset(region->written + first + 1, ALL_BYTES, last - first - 1);
}

static uint8_t *marks_of(Region *region)
{
    size_t count = region->capacity / WORD + 1;
    if (!region->written)
        region->written = memset(allocate(count, 1), ALL_BYTES, count);
    return region->written;
}

// `contents` is what those bytes hold, or held before an atomic changed them.
static size_t count_unwritten(const Region *region, size_t offset, size_t size,
                              const char *contents)
{
    size_t count = 0;
    for (size_t word = offset / WORD; region->written && word * WORD < offset + size; word++) {
        unsigned missing = bytes_of_word(word, offset, offset + size) & ~region->written[word];
        // The host can fill managed or pinned memory with calls that have no hooks, such as
        // fread, so there the garbage must also be intact.
        size_t at = word * WORD - offset;
        const char *held =
            at < size && size - at >= WORD ? contents + at : region->base + word * WORD;
        if (missing && !(host_may_touch(region) && memcmp(held, &garbage, WORD) != 0))
            count += (size_t)__builtin_popcount(missing);
    }
    return count;
}

// A thread's own variables have no marks. Garbage that passes through them is known by its value.
static void find_copied_garbage(const Access *write)
{
    Region *region = write->region;
    size_t end = (write->offset + write->size) / WORD;
    for (size_t word = round_up(write->offset, WORD) / WORD; word < end; word++)
        if (memcmp(region->base + word * WORD, &garbage, WORD) == 0)
            marks_of(region)[word] = 0;
}

static bool is_store(const Access *access)
{
    if (!is_atomic(access->kind))
        return is_write(access->kind);
    return access->operation == SIM_STORE ||
           (access->operation == SIM_EXCHANGE && access->is_result_unused);
}

bool uninitialised_check(const Access *access)
{
    static bool has_copied_garbage;
    Region *region = access->region;
    if (is_store(access)) {
        mark_written(region, access->offset, access->size);
        if (has_copied_garbage && access->is_copy && access->is_watched)
            find_copied_garbage(access);
        return false;
    }
    if (is_surely_written(region, access->offset, access->size))
        return false;
    const char *contents = is_atomic(access->kind) ? (const char *)&access->value : access->address;
    size_t missing = count_unwritten(region, access->offset, access->size, contents);
    if (is_write(access->kind) || missing == 0)
        mark_written(region, access->offset, access->size);
    if (missing == 0)
        return false;
    // A copy of a struct takes in its padding, and members that may never be used.
    if (access->is_copy && missing < access->size) {
        has_copied_garbage = true;
        return false;
    }
    Finding *finding =
        report_access(region->space == SHARED ? UNINITIALISED_SHARED : UNINITIALISED, access);
    if (finding && missing < access->size)
        finding_note(finding, finding->place, "only %zu of its %zu bytes were ever set",
                     access->size - missing, access->size);
    return true;
}

// A copy of garbage is garbage.
void copy_written_marks(Region *to, size_t to_offset, const Region *from, size_t from_offset,
                        size_t size)
{
    if (!from->written || count_unwritten(from, from_offset, size, from->base + from_offset) == 0) {
        mark_written(to, to_offset, size);
        return;
    }
    uint8_t *marks = marks_of(to);
    size_t done = (to_offset | from_offset) % WORD == 0 ? size / WORD * WORD : 0;
    memmove(marks + to_offset / WORD, from->written + from_offset / WORD, done / WORD);
    for (size_t i = done; i < size; i++) {
        uint8_t *word = &marks[(to_offset + i) / WORD], bit = 1 << (to_offset + i) % WORD;
        bool is_set = from->written[(from_offset + i) / WORD] >> (from_offset + i) % WORD & 1;
        *word = is_set ? *word | bit : *word & ~bit;
    }
}
