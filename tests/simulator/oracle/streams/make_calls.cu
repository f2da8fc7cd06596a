// Makes the calls of a random program, through CUDA's own API.
#include "random_calls.h"

static char *buffers[BUFFERS];
static cudaStream_t streams[STREAMS] = {cudaStreamLegacy, cudaStreamPerThread};
static cudaEvent_t events[EVENTS];
static int *flags; // for each call, one that kernels wait on. Those that the host waits on follow

static __host__ __device__ int use_piece(char *buffer, Bytes bytes, int piece)
{
    int offset = bytes.start + piece * bytes.stride;
    char *byte = buffer + offset;
    int *word = (int *)byte;
    if (piece >= bytes.count)
        return 0;
    if (bytes.use == READS)
        return bytes.size == 1 ? *byte : *word;
    return bytes.size == 1 ? (*byte = 1) : (*word = 1);
}

static __device__ void use_both(char *one, Bytes in_one, char *other, Bytes in_other, int piece)
{
    int offset = in_one.start + piece * in_one.stride;
    if (in_one.use != ADDS_ATOMICALLY)
        use_piece(one, in_one, piece);
    else if (piece < in_one.count)
        atomicAdd((int *)(one + offset), 1);
    use_piece(other, in_other, piece);
}

static __global__ void use_pieces(char *one, Bytes in_one, char *other, Bytes in_other)
{
    use_both(one, in_one, other, in_other, (int)(blockIdx.x * blockDim.x + threadIdx.x));
}

// One thread does it all. Its wait is an acquire, so that it is no fence before its own flag.
static __global__ void use_between_flags(char *one, char *other, Call call, int *flags)
{
    while (call.awaited >= 0 && !__nv_atomic_load_n(&flags[call.awaited], __NV_ATOMIC_ACQUIRE,
                                                    __NV_THREAD_SCOPE_SYSTEM)) {
    }
    for (int piece = 0; piece < max(call.bytes[0].count, call.bytes[1].count); piece++)
        use_both(one, call.bytes[0], other, call.bytes[1], piece);
    if (call.signal == FENCES_AND_SETS_FLAG)
        __threadfence_system();
    for (int i = 0; call.signal != NO_FLAG && i < 2; i++)
        atomicExch_system(&flags[i * MOST_CALLS + call.number], 1);
}

static void do_nothing(void *)
{
}

void calls_begin(void)
{
    cudaMalloc(&buffers[DEVICE], BUFFER_BYTES);
    cudaMalloc(&buffers[OTHER_DEVICE], BUFFER_BYTES);
    cudaMallocManaged(&buffers[MANAGED], BUFFER_BYTES);
    cudaMallocHost(&buffers[PINNED], BUFFER_BYTES);
    buffers[PAGEABLE] = (char *)calloc(BUFFER_BYTES, 1);
    cudaMallocHost(&flags, 2 * MOST_CALLS * sizeof *flags);
    cudaMemset(flags, 0, 2 * MOST_CALLS * sizeof *flags);
    for (int i = 0; i < PAGEABLE; i++)
        cudaMemset(buffers[i], 0, BUFFER_BYTES);
    for (int i = FIRST_CREATED; i < STREAMS; i++)
        cudaStreamCreate(&streams[i]);
    for (cudaEvent_t &event : events)
        cudaEventCreate(&event);
    cudaDeviceSynchronize();
}

static void queue(const Call *call, cudaStream_t stream, cudaEvent_t event)
{
    enum { BLOCK = 8 };
    Bytes to = call->bytes[0], from = call->bytes[1];
    char *start = buffers[to.buffer] + to.start, *source = buffers[from.buffer] + from.start;
    if (call->kind == LAUNCH && (call->signal != NO_FLAG || call->awaited >= 0))
        use_between_flags<<<1, 1, 0, stream>>>(buffers[to.buffer], buffers[from.buffer], *call,
                                               flags);
    else if (call->kind == LAUNCH)
        use_pieces<<<max(to.count, from.count) / BLOCK + 1, BLOCK, 0, stream>>>(
            buffers[to.buffer], to, buffers[from.buffer], from);
    else if (call->kind == COPY)
        cudaMemcpy2D(start, to.stride, source, from.stride, to.size, to.count, cudaMemcpyDefault);
    else if (call->kind == COPY_ASYNC)
        cudaMemcpy2DAsync(start, to.stride, source, from.stride, to.size, to.count,
                          cudaMemcpyDefault, stream);
    else if (call->kind == FILL)
        cudaMemset2D(start, to.stride, 0, to.size, to.count);
    else if (call->kind == FILL_ASYNC)
        cudaMemset2DAsync(start, to.stride, 0, to.size, to.count, stream);
    else if (call->kind == RECORD)
        cudaEventRecord(event, stream);
    else if (call->kind == WAIT_EVENT)
        cudaStreamWaitEvent(stream, event);
    else
        cudaLaunchHostFunc(stream, do_nothing, NULL);
}

static void await_flag(int *flag)
{
    while (!*(volatile int *)flag) {
    }
    *flag = 1; // whoever has seen a flag may write to it
}

void calls_make(const Call *call)
{
    cudaStream_t &stream = streams[call->stream];
    cudaEvent_t event = events[call->event];
    void *spare;
    switch (call->kind) {
    case HOST_ACCESS:
        for (int piece = 0; piece < call->bytes[0].count; piece++)
            use_piece(buffers[call->bytes[0].buffer], call->bytes[0], piece);
        break;
    case HOST_AWAITS_FLAG:
        if (call->awaited >= 0)
            await_flag(&flags[MOST_CALLS + call->awaited]);
        break;
    case SYNC_STREAM:
        cudaStreamSynchronize(stream);
        break;
    case POLL_STREAM:
        while (cudaStreamQuery(stream) == cudaErrorNotReady) {
        }
        break;
    case SYNC_EVENT:
        cudaEventSynchronize(event);
        break;
    case POLL_EVENT:
        while (cudaEventQuery(event) == cudaErrorNotReady) {
        }
        break;
    case SYNC_DEVICE:
        cudaDeviceSynchronize();
        break;
    case FREE:
        cudaMalloc(&spare, 1);
        cudaFree(spare);
        break;
    case RENEW_STREAM:
        cudaStreamDestroy(stream);
        cudaStreamCreateWithFlags(&stream, call->is_non_blocking ? cudaStreamNonBlocking : 0);
        break;
    default:
        queue(call, stream, event);
    }
}

void calls_end(void)
{
    for (int i = 0; i < PINNED; i++)
        cudaFree(buffers[i]);
    cudaFreeHost(buffers[PINNED]);
    cudaFreeHost(flags);
    free(buffers[PAGEABLE]);
    for (int i = FIRST_CREATED; i < STREAMS; i++)
        cudaStreamDestroy(streams[i]);
    for (cudaEvent_t event : events)
        cudaEventDestroy(event);
}
