// Rewrites the declarations of __shared__, __device__, __constant__ and __managed__ variables.
#ifndef SIMCC_VARIABLES_H
#define SIMCC_VARIABLES_H

#include "rewriter.h"

void rewrite_shared(Rewriter *rewriter, int index);
void rewrite_device_variable(Rewriter *rewriter, int index);

// A __shared__ name is a reference, which each function and each lambda that uses it must be given.
void bind_outer_shared(Rewriter *rewriter, const DeviceBody *body);
void capture_shared(Rewriter *rewriter, int lambda);
void rewrite_qualified_shared(Rewriter *rewriter, int use);

#endif
