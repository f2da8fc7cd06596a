// What both race oracles use.
#ifndef SHARED_MACROS_H
#define SHARED_MACROS_H

// For a function that the kernel and the C files both call.
#ifdef __cplusplus
#define EVERYWHERE __host__ __device__
#else
#define EVERYWHERE
#endif

// One of its arguments, by the file's own pick(limit).
#define PICK_FROM(...) \
    (((const int[]){__VA_ARGS__})[pick(sizeof((const int[]){__VA_ARGS__}) / sizeof(int))])

#endif
