// The rules of docs/reference/streams.md, by brute force: a graph with every edge that they give.
#include <assert.h>
#include <string.h>

#include "random_calls.h"

// Call number i has two nodes: its work in a stream, and its return to the host.
typedef uint64_t Nodes;

typedef struct {
    int identity; // a renewed stream is another stream
    bool is_blocking;
} Queue;

static Queue queue_of[MOST_CALLS];
static Nodes before_work[MOST_CALLS], before_return[MOST_CALLS];

static Nodes work(int i)
{
    return (Nodes)1 << 2 * i | before_work[i];
}

static Nodes return_of(int i)
{
    return i < 0 ? 0 : (Nodes)2 << 2 * i | before_return[i];
}

static bool is_queued(const Call *call)
{
    return call->kind < HOST_ACCESS;
}

static bool is_device(Buffer buffer)
{
    return buffer == DEVICE || buffer == OTHER_DEVICE;
}

static bool is_staged(const Call *call)
{
    return call->kind == COPY && call->bytes[1].buffer == PAGEABLE &&
           is_device(call->bytes[0].buffer);
}

static bool ends_before_return(const Call *call)
{
    Buffer to = call->bytes[0].buffer, from = call->bytes[1].buffer;
    switch (call->kind) {
    case COPY:
        return !(is_device(to) && is_device(from)) && !is_staged(call);
    case COPY_ASYNC:
        return to == PAGEABLE || (to == PINNED && from == PAGEABLE);
    case FILL:
        return !is_device(to);
    default:
        return call->kind == CALLBACK;
    }
}

static bool is_legacy_and_blocking(Queue one, Queue other)
{
    return one.identity == LEGACY && other.is_blocking;
}

static Nodes latest_record(const Call *calls, int i)
{
    for (int j = i - 1; j >= 0; j--)
        if (calls[j].kind == RECORD && calls[j].event == calls[i].event)
            return work(j);
    return 0;
}

static void add_edges(const Call *calls, int i)
{
    const Call *call = &calls[i];
    Queue own = queue_of[i] = (Queue){call->stream, true};
    for (int j = 0; j < i; j++)
        if (calls[j].kind == RENEW_STREAM && calls[j].stream == call->stream)
            own = queue_of[i] = (Queue){STREAMS + j, !calls[j].is_non_blocking};

    Nodes everything = 0, backlog = 0, default_work = 0;
    for (int j = 0; j < i; j++) {
        Nodes nodes = is_queued(&calls[j]) ? work(j) : 0;
        everything |= nodes;
        if (queue_of[j].identity == own.identity || is_legacy_and_blocking(own, queue_of[j]))
            backlog |= nodes;
        if (is_legacy_and_blocking(queue_of[j], own))
            default_work |= nodes;
    }
    before_return[i] = before_work[i] = return_of(i - 1);
    if (is_queued(call))
        before_work[i] |= backlog | default_work;
    if (call->kind == WAIT_EVENT)
        before_work[i] |= latest_record(calls, i);
    bool is_released = call->awaited >= 0 && calls[call->awaited].signal == FENCES_AND_SETS_FLAG;
    if (call->kind == LAUNCH && is_released)
        before_work[i] |= work(call->awaited);

    if (call->kind == HOST_AWAITS_FLAG && call->awaited >= 0)
        before_return[i] |= is_released ? work(call->awaited) : before_work[call->awaited];
    else if (ends_before_return(call))
        before_return[i] |= work(i);
    else if (is_staged(call))
        before_return[i] |= before_work[i];
    else if (call->kind == SYNC_STREAM || call->kind == POLL_STREAM)
        before_return[i] |= backlog;
    else if (call->kind == SYNC_EVENT || call->kind == POLL_EVENT)
        before_return[i] |= latest_record(calls, i);
    else if (call->kind == SYNC_DEVICE || call->kind == FREE)
        before_return[i] |= everything;
}

// A copy has finished with pageable memory when its call returns.
static bool conflict(const Bytes *a, const Bytes *b)
{
    if (a->buffer != b->buffer || a->buffer == PAGEABLE || (a->use == b->use && a->use != WRITES))
        return false;
    bool is_touched[BUFFER_BYTES] = {false};
    for (int i = 0; i < a->count; i++)
        memset(&is_touched[a->start + i * a->stride], true, a->size);
    for (int i = 0; i < b->count; i++)
        if (memchr(&is_touched[b->start + i * b->stride], true, b->size))
            return true;
    return false;
}

static bool calls_conflict(const Call *a, const Call *b)
{
    for (int i = 0; i < 4; i++)
        if (conflict(&a->bytes[i / 2], &b->bytes[i % 2]))
            return true;
    return false;
}

// The calls before the last have been judged already.
Verdict judge_last_call(const Call *calls, int count)
{
    assert(count > 0 && count <= MOST_CALLS);
    int last = count - 1;
    add_edges(calls, last);
    Verdict verdict = {false};
    for (int j = 0; j < last; j++) {
        if (!is_queued(&calls[j]) || !calls_conflict(&calls[j], &calls[last]))
            continue;
        if (before_work[last] >> 2 * j & 1)
            verdict.is_saved_by_order = true;
        else if (is_staged(&calls[j]))
            verdict.races_with_staged_copy = true;
        else
            verdict.races = true;
    }
    return verdict;
}
