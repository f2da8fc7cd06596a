// A __shared__ variable in a namespace, reached in each of the ways that C++ allows.
#include "check.cuh"

__shared__ int slots[32];

namespace left
{
__shared__ int slots[32];
}

namespace right::inner
{
__shared__ int slots[32];
__shared__ int total;
}

namespace
{
__shared__ int unnamed;
}

namespace left
{
__device__ int reopened(int i) { return slots[i]; }
}

__device__ int by_directive()
{
    using namespace right::inner;
    return [=] { return total; }();
}

__device__ int by_declaration(int i)
{
    using left::slots;
    return slots[i];
}

__global__ void fill(int *sums, bool waits)
{
    int i = threadIdx.x, total = 1000;
    slots[i] = 1;
    left::slots[i] = 10 * i; // no_barrier
    ::right::inner::slots[i] = sizeof left::slots;
    if (i == 0)
        right::inner::total = unnamed = total;
    if (waits)
        __syncthreads();
    else
        sums[i] = left::slots[31 - i]; // no_barrier
    __syncthreads();
    sums[i] = ::slots[i] + left::reopened(1) + by_declaration(2) + right::inner::slots[i] +
              by_directive() + unnamed;
}

int main(int argc, char **argv)
{
    int *sums = managed<int>(32);
    fill<<<1, 32>>>(sums, !MISTAKE(no_barrier));
    cudaDeviceSynchronize();
    CHECK(sums[5] == 1 + 10 + 20 + 128 + 1000 + 1000);
    puts("done");
}
