// A part of curand_kernel.h that programs sometimes include by name.
#include "curand_kernel.h"
