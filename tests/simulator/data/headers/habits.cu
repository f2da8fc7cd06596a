// What programs written for nvcc include, name and rely on, without using what is left out.
#include <cooperative_groups.h>

// These need no header of their own.
__device__ float largest() { return FLT_MAX; }
__device__ half *make_half(void *place) { return new (place) half(1.0f); }

#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_device_runtime_api.h>
#include <cufft.h>
#include <mma.h>
#include <sm_30_intrinsics.h>
#include <texture_types.h>

#include "check.cuh"

#if CUDA_VERSION < 9000
#error "programs choose their warp functions by this"
#endif

#if defined(__NVCC__) == defined(__SIMCC__)
#error "programs tell the two compilers apart by these"
#endif

bool is_fatal(CUresult result) { return result == CUDA_ERROR_ILLEGAL_ADDRESS; }
bool is_fatal(cudaError_t error) { return error == cudaErrorInvalidPc; }

namespace pool
{
__device__ int malloc(int slots) { return slots + 1; }
}

struct Buffer {
    int *items;
    __device__ void free() { ::free(items); }
    __device__ int use(int item)
    {
        items = (int *)malloc(sizeof(int));
        *items = item;
        item = *items;
        free();
        return item;
    }
};

__global__ void work(int *result) { *result = Buffer().use(pool::malloc(gridDim.y)); }

int main()
{
    int *result = managed<int>(1);
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaStreamAttrValue hint = {};
    hint.accessPolicyWindow = {result, 4, 1, cudaAccessPropertyPersisting, cudaAccessPropertyNormal};
    CHECK(cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &hint) == 0);
    int rows = 1;
    work<<<dim3{1, rows}, 1, 0, stream>>>(result);
    cudaDeviceSynchronize();
    cudaCtxResetPersistingL2Cache();
    signed char bytes[] = {200};
    CHECK(*result == 2 && bytes[0] == -56 && is_fatal((CUresult)700) && is_fatal((cudaError_t)718));
    puts("done");
}
