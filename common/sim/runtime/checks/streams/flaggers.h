// A flagger is a kernel with a volatile or atomic write, for which others may be waiting.
#ifndef SIM_FLAGGERS_H
#define SIM_FLAGGERS_H

#include "timeline.h"

typedef struct {
    Moment began;
    Frontier before; // what is over when its write is seen: the kernel too, if it has fenced
    bool has_fenced;
    bool is_seen_by_host; // which may then reset the flag, fence or no fence
} Flagger;

void flagger_add(const Stream *stream, Moment began, bool has_fenced); // as the kernel ends
Flagger *flagger_find(Moment began);
void flaggers_forget(void);

#endif
