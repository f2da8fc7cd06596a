// Carries out a program of sweeps.
#include "sweeps.h"

#define TOUCH_AS(T) \
    (sweep.is_write ? (void)(*(T *)address = *(T *)&value) : (void)(*(T *)&value = *(T *)address))

// A macro, so that each sweep has a line of its own and a finding tells which it was.
#define TOUCH                                \
    sweep.size == 1    ? TOUCH_AS(char)      \
    : sweep.size == 2  ? TOUCH_AS(short)     \
    : sweep.size == 4  ? TOUCH_AS(int)       \
    : sweep.size == 8  ? TOUCH_AS(long long) \
    : sweep.size == 12 ? TOUCH_AS(int3)      \
                       : TOUCH_AS(int4)

// clang-format off
enum { FIRST_SWEEP_LINE = __LINE__ + 5 };
__device__ void touch(const Sweep &sweep, int number, char *address)
{
    int4 value = {};
    switch (number) {
    case 0: TOUCH; break; // NOLINT(bugprone-branch-clone)
    case 1: TOUCH; break;
    case 2: TOUCH; break;
    case 3: TOUCH; break;
    default: TOUCH; break;
    }
}
// clang-format on

int sweep_at_line(int line)
{
    int number = line - FIRST_SWEEP_LINE;
    return number >= 0 && number < MOST_SWEEPS ? number : MOST_SWEEPS;
}

__global__ void run_sweeps(Program program, char *global)
{
    __shared__ int4 shared[ARRAY_BYTES / sizeof(int4)];
    if (program.is_in_shared && threadIdx.x == 0)
        memset(shared, 0, ARRAY_BYTES);
    __syncthreads();

    char *array = program.is_in_shared ? (char *)shared : global;
    int thread = blockIdx.x * blockDim.x + threadIdx.x;
    for (int number = 0; number < program.count; number++) {
        const Sweep &sweep = program.sweeps[number];
        if (sweep.follows_barrier)
            __syncthreads();
        for (int turn = 0; thread >= sweep.first && thread < sweep.end && turn < sweep.turns;
             turn++)
            touch(sweep, number, array + offset_of(&sweep, thread, turn));
    }
}

void run_program(const Program *program)
{
    static cudaStream_t other;
    if (!other)
        cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking);
    char *global;
    cudaMalloc(&global, ARRAY_BYTES + 1);
    cudaMemset(global, 0, ARRAY_BYTES + 1);
    cudaDeviceSynchronize();

    run_sweeps<<<program->blocks, program->block_threads>>>(*program, global);
    char *probed = global + program->probed_byte;
    if (program->probe_writes)
        cudaMemsetAsync(probed, 0, 1, other);
    else
        cudaMemcpyAsync(global + ARRAY_BYTES, probed, 1, cudaMemcpyDeviceToDevice, other);
    cudaDeviceSynchronize();
    cudaFree(global);
}
