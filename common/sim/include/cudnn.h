// A program may include this, but not use it.
#include "sim/left_out.h"
