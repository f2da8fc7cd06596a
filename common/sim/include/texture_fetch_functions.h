// Programs include this out of habit. What they use from it is in cuda_runtime.h.
#include "cuda_runtime.h"
