// Rewrites the definitions of kernels and device functions. `index` is the word that marks one.
#ifndef SIMCC_FUNCTIONS_H
#define SIMCC_FUNCTIONS_H

#include "rewriter.h"

void rewrite_kernel(Rewriter *rewriter, int index);
void rewrite_device_function(Rewriter *rewriter, int index);

// Takes the checks that only kernels need off the functions that only the host runs.
void spare_host_functions(Rewriter *rewriter);

#endif
