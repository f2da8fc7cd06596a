// compare_streams SEED COUNT: makes random programs, and after each call checks that the simulator
// has a finding exactly if the brute-force check has a race. Prints how often each outcome came up.
#include <stdlib.h>

#include "random_calls.h"
#include "sim.h"

enum { WORD = 4 };

static int below(int limit)
{
    return (int)(random() % limit);
}

// Mostly a few pieces near a page's edge, so that near misses are common. Now and then whole pages.
static Bytes random_bytes(Buffer buffer, int size, int count)
{
    static const int near[] = {0, 4088, 4088, BUFFER_BYTES - 48};
    int alignment = size == WORD ? WORD : 1;
    Bytes bytes = {buffer, READS, near[below(4)], size, size * (1 + below(2)), count};
    bytes.start += below(16) / alignment * alignment;
    if (size * count > 16)
        bytes.start = below(2) * WORD, bytes.stride = size;
    return bytes;
}

static void choose_bytes(Call *call)
{
    bool is_code = call->kind == LAUNCH || call->kind == HOST_ACCESS;
    bool is_copy = call->kind == COPY || call->kind == COPY_ASYNC;
    int size = below(3) ? WORD : is_code ? 1 : 1 + below(3), count = 1 + below(4);
    if (below(16) == 0)
        size = is_code ? WORD : 8192, count = is_code ? 1030 : 1;
    int choices = is_copy ? BUFFERS : PAGEABLE;
    int first = call->kind == HOST_ACCESS ? MANAGED + below(2) : below(choices);
    call->bytes[0] = random_bytes(first, size, count);
    call->bytes[0].use = !is_code ? WRITES : below(call->kind == LAUNCH && size == WORD ? 3 : 2);
    if (call->kind == COPY && first != PAGEABLE && below(4))
        call->bytes[1] = random_bytes(PAGEABLE, size, count);
    else if (is_copy || (call->kind == LAUNCH && below(2)))
        call->bytes[1] = random_bytes((first + 1 + below(choices - 1)) % choices, size, count);
}

// The latest launch that sets its flag, or now and then an earlier one.
static int choose_flag(const Call *calls, int count)
{
    int number = count - 1;
    while (number >= 0 && (calls[number].signal == NO_FLAG || below(4) == 0))
        number--;
    return number;
}

static Call random_call(const Call *calls, int count)
{
    static const CallKind common[] = {LAUNCH,      LAUNCH,       COPY,   COPY_ASYNC,
                                      HOST_ACCESS, RENEW_STREAM, RECORD, WAIT_EVENT};
    Call call = {.kind = below(3) ? common[below(8)] : (CallKind)below(CALL_KINDS)};
    call.stream = call.kind == COPY || call.kind == FILL ? LEGACY : below(STREAMS);
    call.event = below(EVENTS);
    if (call.kind == RENEW_STREAM) {
        call.stream = FIRST_CREATED + below(STREAMS - FIRST_CREATED);
        call.is_non_blocking = below(2);
    }
    call.number = count;
    call.signal =
        call.kind == LAUNCH && below(2) ? FENCES_AND_SETS_FLAG - (below(3) == 0) : NO_FLAG;
    bool awaits = call.kind == HOST_AWAITS_FLAG || (call.kind == LAUNCH && below(3) == 0);
    call.awaited = awaits ? choose_flag(calls, count) : -1;
    if (call.kind <= FILL_ASYNC || call.kind == HOST_ACCESS)
        choose_bytes(&call);
    return call;
}

static bool simulator_agrees(Verdict verdict)
{
    int errors = 0, warnings = 0;
    for (int i = 0; i < sim_finding_count(); i++)
        ++*(sim_finding(i).is_warning ? &warnings : &errors);
    return (errors > 0) == verdict.races &&
           (verdict.races || (warnings > 0) == verdict.races_with_staged_copy);
}

static void print_program(const Call *calls, int count)
{
    for (const Call *call = calls; call < calls + count; call++) {
        printf("kind %d, stream %d, event %d, non-blocking %d, signal %d, awaits %d", call->kind,
               call->stream, call->event, call->is_non_blocking, call->signal, call->awaited);
        for (const Bytes *at = call->bytes; at < call->bytes + 2 && at->count > 0; at++)
            printf("; use %d of buffer %d from %d, %d x %d every %d", at->use, at->buffer,
                   at->start, at->count, at->size, at->stride);
        putchar('\n');
    }
}

static int ordered, host_races, stream_races, staged_races;

// A program ends at its first race. Most racy calls are thrown away, so that programs grow long.
static bool run_program(void)
{
    Call calls[MOST_CALLS];
    for (int count = 0; count < MOST_CALLS;) {
        calls[count] = random_call(calls, count);
        Verdict verdict = judge_last_call(calls, count + 1);
        if (verdict.races && below(3))
            continue;
        const Call *call = &calls[count++];
        calls_make(call);
        if (!simulator_agrees(verdict)) {
            print_program(calls, count);
            printf("the last call has %s, but the simulator found:\n",
                   verdict.races ? "a race" : "no error");
            sim_print_findings(stdout, "");
            return false;
        }
        if (verdict.races || verdict.races_with_staged_copy) {
            ++*(!verdict.races              ? &staged_races
                : call->kind == HOST_ACCESS ? &host_races
                                            : &stream_races);
            break;
        }
        ordered += verdict.is_saved_by_order;
    }
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    srandom(strtoul(argv[1], NULL, 10));
    sim_count_all(false);
    for (long left = strtol(argv[2], NULL, 10); left > 0; left--) {
        sim_begin(left, false);
        calls_begin();
        if (!run_program())
            return 1;
        calls_end();
    }
    printf("ordered %d\nhost_races %d\nstream_races %d\nstaged_races %d\n", ordered, host_races,
           stream_races, staged_races);
}
