#include "flaggers.h"

#include <stdlib.h>

static Flagger *flaggers; // in the order in which they began
static size_t count, capacity;

void flagger_add(const Stream *stream, Moment began, bool has_fenced)
{
    flaggers = make_room(flaggers, count, &capacity, sizeof *flaggers);
    Flagger *added = &flaggers[count++];
    *added = (Flagger){.began = began, .has_fenced = has_fenced};
    frontier_join(&added->before, &stream->queued);
    if (!has_fenced)
        added->before.moments[stream->number] = began - 1;
}

static int by_beginning(const void *moment, const void *flagger)
{
    Moment wanted = *(const Moment *)moment, began = ((const Flagger *)flagger)->began;
    return (wanted > began) - (wanted < began);
}

Flagger *flagger_find(Moment began)
{
    return bsearch(&began, flaggers, count, sizeof *flaggers, by_beginning);
}

void flaggers_forget(void)
{
    while (count > 0)
        frontier_clear(&flaggers[--count].before);
}
