// The reports of the streams check.
#ifndef SIM_CONFLICTS_H
#define SIM_CONFLICTS_H

#include "work.h"

typedef struct {
    WorkKind kind;
    Site site; // of the call that queued it
    const char *kernel;
    unsigned stream;
    Moment began;
} Work;

// What one piece of work did at one site.
typedef struct {
    Work work;
    Site site;
    AccessKind kind;
} Use;

typedef struct {
    Use own, rival; // the rival was queued first
    const Region *region;
    size_t offset;
} Conflict;

void conflict_report(const Conflict *conflict);
void conflict_report_host(const Access *access, const Use *rival);

#endif
