// Random programs of runtime API calls, for holding the streams check to its definition.
#ifndef RANDOM_CALLS_H
#define RANDOM_CALLS_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// A buffer is a little over two of the checker's pages.
enum { MOST_CALLS = 32, EVENTS = 3, BUFFER_BYTES = 8200 };

typedef enum { DEVICE, OTHER_DEVICE, MANAGED, PINNED, PAGEABLE, BUFFERS } Buffer;
enum { LEGACY, PER_THREAD, FIRST_CREATED, STREAMS = FIRST_CREATED + 3 };

typedef enum { READS, WRITES, ADDS_ATOMICALLY } Use;

// `count` pieces of `size` bytes, `stride` apart.
typedef struct {
    Buffer buffer;
    Use use;
    int start, size, stride, count;
} Bytes;

typedef enum {
    LAUNCH,
    COPY,
    COPY_ASYNC,
    FILL,
    FILL_ASYNC,
    RECORD,
    WAIT_EVENT,
    CALLBACK,
    HOST_ACCESS, // this and the rest queue nothing
    HOST_AWAITS_FLAG,
    SYNC_STREAM,
    POLL_STREAM,
    SYNC_EVENT,
    POLL_EVENT,
    SYNC_DEVICE,
    FREE,
    RENEW_STREAM, // destroys it, and creates another in its place
    CALL_KINDS
} CallKind;

// A launch may set a flag of its own as its last act, and wait for an earlier one's as its first.
typedef enum { NO_FLAG, SETS_FLAG, FENCES_AND_SETS_FLAG } Signal;

typedef struct {
    CallKind kind;
    int number; // its place in the program, and its flag's
    Signal signal;
    int awaited; // the number of a launch that sets its flag, or -1
    int stream, event;
    bool is_non_blocking; // the new stream
    Bytes bytes[2];       // a copy goes from the second to the first
} Call;

// stream_order.c
typedef struct {
    bool races, races_with_staged_copy, is_saved_by_order;
} Verdict;
Verdict judge_last_call(const Call *calls, int count);

// make_calls.cu
void calls_begin(void);
void calls_make(const Call *call);
void calls_end(void);

#ifdef __cplusplus
}
#endif
#endif
