// Thrust runs on its own CPU back end. Three of its headers pass through this folder on their way:
// this one, which each of the others starts with, tells it that the compiler is not nvcc.
#ifndef SIM_USES_THRUST
#define SIM_USES_THRUST

#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP
#define CCCL_DISABLE_NVTX
#define CCCL_DISABLE_FP16_SUPPORT
#pragma push_macro("__CUDACC__")
#pragma push_macro("__CUDA_ARCH__")
#pragma push_macro("__NVCC__")
#undef __CUDACC__
#undef __CUDA_ARCH__
#undef __NVCC__
#include <nv/target>
#include_next <thrust/detail/config/config.h>
#pragma pop_macro("__CUDACC__")
#pragma pop_macro("__CUDA_ARCH__")
#pragma pop_macro("__NVCC__")

#endif
