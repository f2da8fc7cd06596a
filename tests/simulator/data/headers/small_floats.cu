// half and bfloat16: rounding, arithmetic, shuffles and atomics.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "check.cuh"

#define BITS(x) __half_as_ushort(x)

__global__ void convert()
{
    CHECK(BITS(__float2half(1)) == 0x3c00 && BITS(__float2half(-0.0f)) == 0x8000);
    CHECK(BITS(__float2half(65519)) == 0x7bff && BITS(__float2half(65520)) == 0x7c00);
    CHECK(BITS(__float2half_rz(1e9f)) == 0x7bff && BITS(__float2half_ru(-1e9f)) == 0xfbff);
    CHECK(BITS(__float2half_rd(-1e9f)) == 0xfc00 && BITS(__float2half_rz(INFINITY)) == 0x7c00);
    CHECK(BITS(__float2half(2049)) == 0x6800 && BITS(__float2half(2051)) == 0x6802);
    CHECK(BITS(__float2half(0x1p-24f)) == 1 && BITS(__float2half(0x1p-25f)) == 0);
    CHECK(BITS(__float2half_ru(1e-30f)) == 1 && __hisnan(__float2half(NAN)));
    CHECK(__bfloat16_as_ushort(__float2bfloat16(3.14159f)) == 0x4049);
    CHECK(__bfloat162float(__float2bfloat16(257) + __float2bfloat16(3)) == 260);
    for (int bits = threadIdx.x; bits <= 0x7c00; bits += 7 * blockDim.x)
        CHECK(BITS(__float2half(__half2float(__ushort_as_half(bits)))) == bits);
}

__global__ void compute(half *total, half2 *pairs, bool is_atomic)
{
    half own = __int2half_rn(threadIdx.x);
    CHECK((float)__hfma(own, own, 1.0f) == threadIdx.x * threadIdx.x + 1);
    CHECK((float)(half(2048) + half(1)) == 2048 && own < half(32) && (float)hsqrt(half(9)) == 3);
    CHECK(__half2int_rn(__shfl_xor_sync(~0u, own, 1)) == (int)(threadIdx.x ^ 1));
    pairs[threadIdx.x] = __hadd2(__halves2half2(own, -own), __float2half2_rn(0.5f));
    half count = +own;
    CHECK(count++ == own && --count == own && half(nv_bfloat16(own)) == own);
    volatile half kept;
    kept = count;
    count = kept;
    CHECK(__half2float(kept) == threadIdx.x && count == own);
    half2 both = __lows2half2(__high2half2(half2(1, 2)), half2(3, 4));
    CHECK(both == half2(2, 3) && (float)hlog10(hexp10(both.x)) == 2);
    half2 next = +both;
    ++next;
    CHECK(both < next && next >= both && both != next && !(both != half2(2, 4)));
    if (is_atomic)
        atomicAdd(total, own);
    else
        *total += own; // plain_add
}

int main(int argc, char **argv)
{
    half *total = managed<half>(1);
    half2 *pairs = managed<half2>(32);
    convert<<<1, 4>>>();
    compute<<<1, 32>>>(total, pairs, !MISTAKE(plain_add));
    cudaDeviceSynchronize();
    CHECK(__half2float(*total) == 496 || argc > 1);
    CHECK(__half22float2(pairs[3]).x == 3.5f && __high2float(pairs[3]) == -2.5f);
    puts("done");
}
