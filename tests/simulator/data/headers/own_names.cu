// A program may define the names of <stdint.h> itself, and declare CUDA's types ahead.
#include <stdio.h>

typedef unsigned long long uint64_t;
typedef unsigned long long uintptr_t;
using uint_fast32_t = unsigned;
const unsigned UINT32_MAX = ~0u;

struct __half;
struct __half2;
__global__ void halve(struct __half *one, __half2 *two, uint64_t *count);

#include <cuda_fp16.h>

__global__ void halve(__half *one, __half2 *two, uint64_t *count)
{
    *one = __float2half(0.5f);
    *two = __half2half2(*one);
    atomicAdd(count, (uint64_t)UINT32_MAX);
}

int main()
{
    struct Results {
        half one;
        half2 two;
        uint64_t count;
    } *results;
    cudaMallocManaged(&results, sizeof *results);
    results->count = 1;
    halve<<<1, 1>>>(&results->one, &results->two, &results->count);
    cudaDeviceSynchronize();
    puts(__high2float(results->two) == 0.5f && results->count == 1ull << 32 ? "done" : "wrong");
}
