// Thrust's containers and algorithms, on the memory that kernels use.
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/transform.h>

#include "check.cuh"

struct Twice {
    __device__ int operator()(int x) const { return 2 * x; }
};

__global__ void count_down(int *values) { values[threadIdx.x] += 63 - threadIdx.x; }

__global__ void add_plainly(int *values)
{
    values[0] += threadIdx.x; // plain_add
}

int main(int argc, char **argv)
{
    thrust::device_vector<int> values(64, 1);
    int *first = thrust::raw_pointer_cast(values.data());
    count_down<<<1, 64>>>(first);
    thrust::sort(values.begin(), values.end());
    CHECK(values[0] == 1 && values.back() == 64);

    int *doubled;
    cudaMalloc(&doubled, 64 * sizeof(int));
    thrust::transform(thrust::device, first, first + 64, doubled, Twice());
    count_down<<<1, 64>>>(doubled);
    thrust::device_ptr<int> start(doubled);
    CHECK(thrust::reduce(start, start + 64) == 64 * 65 + 63 * 32);

    thrust::device_ptr<int> sums = thrust::device_malloc<int>(64);
    thrust::inclusive_scan(values.begin(), values.end(), sums);
    count_down<<<1, 64>>>(sums.get());
    thrust::host_vector<int> copy(sums, sums + 64);
    CHECK(copy[0] == 64 && copy[63] == 64 * 65 / 2);
    thrust::device_free(sums);

    if (MISTAKE(plain_add))
        add_plainly<<<1, 8>>>(first);
    if (MISTAKE(two_streams)) {
        cudaStream_t stream;
        cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
        count_down<<<1, 64>>>(first);
        count_down<<<1, 64, 0, stream>>>(first);
    }
    if (MISTAKE(host_read))
        printf("%d\n", first[3]); // host_read
    puts("done");
}
