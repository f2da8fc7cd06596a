// The results of atomics and of the maths and bit functions.
#include "expect.cuh"

__device__ int i;
__device__ unsigned u;
__device__ long long ll;
__device__ unsigned long long ull;
__device__ unsigned short us;
__device__ float f;
__device__ double d;

__global__ void atomics()
{
    EXPECT(atomicAdd(&i, 5) == 0 && atomicSub(&i, 7) == 5 && atomicMax(&i, -9) == -2);
    EXPECT(atomicMin(&i, 1) == -2 && atomicExch(&i, 12) == -2 && atomicAnd(&i, 10) == 12);
    EXPECT(atomicOr(&i, 3) == 8 && atomicXor_system(&i, 1) == 11 && atomicCAS(&i, 9, 0) == 10);
    EXPECT(atomicCAS_block(&i, 10, 1) == 10 && i == 1);
    EXPECT(atomicInc(&u, 1) == 0 && atomicInc(&u, 1) == 1 && atomicDec(&u, 9) == 0);
    EXPECT(atomicDec(&u, 4) == 9 && atomicMax(&u, ~0u) == 4 && atomicAdd(&u, 2) == ~0u && u == 1);
    EXPECT(atomicMin(&ll, -(1LL << 40)) == 0 && atomicMax(&ll, 1LL) == -(1LL << 40) && ll == 1);
    EXPECT(atomicAdd(&ull, 1ULL << 63) == 0 && atomicMin(&ull, 3ULL) == 1ULL << 63 && ull == 3);
    EXPECT(atomicCAS(&us, (unsigned short)0, (unsigned short)65535) == 0 && us == 65535);
    EXPECT(atomicAdd(&d, 0.25) == 0 && atomicExch(&f, 16777216.0f) == 0);
    EXPECT(atomicAdd(&f, 1.0f) == 16777216.0f && atomicExch(&f, 0.0f) == 16777216.0f && d == 0.25);
}

__global__ void subnormals(float *global, float tiny)
{
    __shared__ float shared;
    shared = 0;
    atomicAdd(&shared, tiny);
    atomicAdd(global, tiny);
    EXPECT(shared == tiny && *global == 0);
}

// `one` comes from the host, so that no compiler works these out itself.
__global__ void functions(int one)
{
    float half = 0.5f * one, sine, cosine;
    EXPECT(__popc(0xf0f0 * one) == 8 && __popcll(-1LL * one) == 64 && __ffs(8 * one) == 4);
    EXPECT(__ffs(one - 1) == 0 && __clz(one) == 31 && __clz(one - 1) == 32 && __clzll(one) == 63);
    EXPECT(__brev(one) == 1u << 31 &&
           __byte_perm(0x03020100 * one, 0x07060504, 0x7250) == 0x07020500);
    EXPECT(__funnelshift_l(1u << 31, one, 1) == 3 && __funnelshift_r(2, one, 1) == 0x80000001);
    EXPECT(__umulhi(1u << 31, 6 * one) == 3 && __mulhi(-one, 1) == -1 && __mul24(-3, one) == -3);
    EXPECT(__sad(-2, one, 10) == 13 && __umul64hi(1ULL << 63, 4 * one) == 2);
    EXPECT(__float2int_rn(2 + half) == 2 && __float2int_rn(3 + half) == 4);
    EXPECT(__float2int_rd(-half) == -1 && __float2int_ru(half) == 1 && __float2int_rz(-half) == 0);
    EXPECT(__float2ll_rn(half * 0x1p41f) == 1LL << 40 && __double2int_rz(-2.9 * one) == -2);
    EXPECT(__int2float_rz(16777219 * one) == 16777218.0f &&
           __int2float_ru(16777217 * one) == 16777218.0f);
    EXPECT(__int2float_rd(-16777217 * one) == -16777218.0f &&
           __int2float_rz(-16777219 * one) == -16777218.0f);
    EXPECT(__float_as_uint(half) == 0x3f000000 && __int_as_float(0x40000000 * one) == 2);
    EXPECT(__double2hiint(half) == 0x3fe00000 && __hiloint2double(0x40000000 * one, 0) == 2);
    EXPECT(min(-one, 1) == -1 && min(-one, 1u) == 1 && max(half, 0.25) == 0.5 &&
           max(NAN, half) == half);
    EXPECT(__saturatef(3 * half) == 1 && fabsf(rsqrtf(8 * half) - half) < 1e-6f &&
           abs(-half) == half);
    __sincosf(half, &sine, &cosine);
    EXPECT(fabsf(sine - 0.479426f) < 1e-4f && fabsf(cosine - __cosf(half)) < 1e-4f);
    EXPECT(fabsf(__expf(__logf(half)) - __fdividef(1, 2)) < 1e-4f &&
           fabsf(sinpif(half) - 1) < 1e-6f);
    EXPECT(sizeof(float3) == 12 && alignof(float4) == 16 && alignof(uchar4) == 4 &&
           alignof(double2) == 16);
}

__global__ void rounding(float one)
{
    float tiny = 0x1p-30f, above = 1 + 0x1p-23f, below = 1 - 0x1p-24f;
    EXPECT(__fadd_ru(one, tiny) == above && __fadd_rz(one, tiny) == 1 && one + tiny == 1);
    EXPECT(__fsub_rd(one, tiny) == below && __fsub_rz(tiny, one) == -below);
    EXPECT(__fsub_rn(one, tiny) == 1 && __fmaf_ru(one, one, tiny) == above);
    EXPECT(__fmul_ru(above * one, above) > __fmul_rd(above * one, above));
    EXPECT(__fdiv_rd(one, 3) < __frcp_ru(3 * one) && __fsqrt_rz(2 * one) < __fsqrt_ru(2 * one));
    EXPECT(__dadd_ru(one, 1e-30) > 1 && __fma_rd(one, one, -1e-30) < 1 && __dsqrt_rd(4 * one) == 2);
}

__global__ void rarer_functions(int one)
{
    EXPECT(__funnelshift_lc(5, one, 40) == 5 && __funnelshift_rc(5, one, 32) == 1);
    EXPECT(__funnelshift_lc(1u << 31, one, 1) == 3 && __funnelshift_rc(2, 0, one) == 1);
    for (double x = 1e-9 * one; x < 1; x *= 3) {
        EXPECT(fabs(erf(erfinv(-x)) / x + 1) < 1e-14 && fabs(erfc(erfcinv(x)) / x - 1) < 1e-13);
        EXPECT(fabs(normcdf(normcdfinv(x)) / x - 1) < 1e-13);
    }
    EXPECT(erfinvf(one) == INFINITY && isnan(erfinvf(2 * one)) && erfcinvf(one) == 0);
    EXPECT(fabsf(normcdfinvf(0.975f * one) - 1.959964f) < 1e-5f);
}

int main()
{
    float *zero;
    cudaMalloc(&zero, sizeof(float));
    cudaMemset(zero, 0, sizeof(float));
    atomics<<<1, 1>>>();
    subnormals<<<1, 1>>>(zero, 1e-40f);
    functions<<<1, 1>>>(1);
    rounding<<<1, 32>>>(1);
    rarer_functions<<<1, 1>>>(1);
    return finish();
}
