// Tells a student what is wrong with a program, in the terms of that program.
#ifndef SIMCC_EXPLAIN_H
#define SIMCC_EXPLAIN_H

#include "command_line.h"
#include "diagnostics.h"

// Each ends simcc if the file is one that a compiler cannot read, or the program cannot be built.
void check_encoding(const char *path);
_Noreturn void explain_refusal(Objection refusal);
_Noreturn void explain_link_failure(const char *messages);

// `program` is as for diagnostics_read.
void explain_outcome(Outcome outcome, const Rewritten *program, const CommandLine *options);

// For a program that is sound as plain C++: ends simcc if rewriting it has made a name unknown.
void refuse_if_name_lost(Outcome outcome, const Rewritten *program);

// Prints what nvcc would refuse, and returns whether there was any.
bool explain_objections(Outcome outcome, const Rewritten *program, const char *severity);

#endif
