#include "work.h"

#include "conflicts.h"
#include "flaggers.h"
#include "platform/mutex.h"

// Each use has a moment of its own, so a moment in a layer also says who made the access. Those
// that the host has waited for are never looked up again.
static Use *uses;
static size_t use_count, use_capacity;
static Moment moment_of_site[MAX_SITES];

static Stream *stream_at_work;
static Work work;
static bool has_fenced, has_strong_write;

// Reported when the work ends, since it may yet turn out to have waited for its rival.
static Conflict conflicts[32];
static size_t conflict_count;

static const Use *use_at(Moment moment)
{
    return &uses[use_count - 1 - (latest_moment - moment)];
}

static Moment add_use(Site site, AccessKind kind)
{
    uses = make_room(uses, use_count, &use_capacity, sizeof *uses);
    uses[use_count++] = (Use){work, site, kind};
    return timeline_advance(stream_at_work);
}

static Moment moment_for(const Touch *touch)
{
    Moment *known = &moment_of_site[touch->site];
    if (*known <= work.began || use_at(*known)->kind != touch->kind)
        *known = add_use(touch->site, touch->kind);
    return *known;
}

static Flagger *flagger_at(Moment write)
{
    return flagger_find(use_at(write)->work.began);
}

void streams_begin_work(Stream *stream, WorkKind kind, Site site)
{
    timeline_enter(stream);
    stream_at_work = stream;
    work = (Work){kind, site, .stream = stream->number, .began = latest_moment + 1};
    has_fenced = has_strong_write = false;
    add_use(site, READ);
}

void streams_note_fence(void)
{
    has_fenced = true;
}

static bool may_conflict(AccessKind a, AccessKind b)
{
    return (is_write(a) || is_write(b)) && !(is_atomic(a) && is_atomic(b));
}

static bool is_strong_write(AccessKind kind)
{
    return is_write(kind) && !is_plain(kind);
}

// Of those between two sites and with one stream, the latest is the last to be excused.
static void add_conflict(const Touch *touch, Moment rival, size_t offset)
{
    const Use *use = use_at(rival);
    Conflict *known = conflicts;
    while (known < conflicts + conflict_count &&
           (known->own.site != touch->site || known->rival.site != use->site ||
            known->rival.work.stream != use->work.stream))
        known++;
    if (known == conflicts + COUNT_OF(conflicts))
        return;
    if (known == conflicts + conflict_count)
        conflict_count++;
    else if (known->rival.work.began >= use->work.began)
        return;
    *known = (Conflict){{work, touch->site, touch->kind}, *use, touch->region, offset};
}

void streams_note_touch(const Touch *touch)
{
    Frontier *before = &stream_at_work->queued;
    const Layers *layers = touch->region->layers;
    if (work.kind == KERNEL_WORK)
        work.kernel = launch.kernel;
    has_strong_write |= is_strong_write(touch->kind);
    for (const Layer *layer = layers ? layers->first : NULL; layer; layer = layer->next) {
        bool may_hand_off = touch->may_wait && is_strong_write(layer->kind);
        bool conflicts_with_it = may_conflict(layer->kind, touch->kind);
        if (layer_is_covered(layer, before) || !(conflicts_with_it || may_hand_off))
            continue;
        size_t offset;
        Moment rival = layer_find(layer, touch, before, &offset);
        // Kernels that share a lock or a flag order themselves, in ways that are not followed here.
        if (rival && may_hand_off && flagger_at(rival)->has_fenced)
            timeline_follow(stream_at_work, &flagger_at(rival)->before);
        else if (rival && conflicts_with_it)
            add_conflict(touch, rival, offset);
    }
    layers_mark(touch, work.stream, moment_for(touch));
}

void streams_end_work(void)
{
    for (size_t i = 0; i < conflict_count; i++) {
        const Work *rival = &conflicts[i].rival.work;
        if (rival->began > frontier_at(&stream_at_work->queued, rival->stream))
            conflict_report(&conflicts[i]);
    }
    conflict_count = 0;
    if (has_strong_write)
        flagger_add(stream_at_work, work.began, has_fenced);
}

void streams_note_wait(const Frontier *awaited)
{
    frontier_join(&host_frontier, awaited);
    if (!frontier_covers(&host_frontier, timeline_backlog(NULL)))
        return;
    use_count = 0;
    flaggers_forget();
}

static void check_host_against(const Layer *layer, const Access *access)
{
    size_t offset;
    Touch touch = {.start = access->offset, .end = access->offset + access->size};
    Moment rival = layer_find(layer, &touch, &host_frontier, &offset);
    if (!rival)
        return;
    Flagger *flagger = is_strong_write(layer->kind) ? flagger_at(rival) : NULL;
    if (flagger && !is_plain(access->kind) && !is_write(access->kind)) { // it polls the flag
        flagger->is_seen_by_host = true;
        frontier_join(&host_frontier, &flagger->before);
    } else if (is_plain(layer->kind) ||
               (is_plain(access->kind) && !(flagger && flagger->is_seen_by_host))) {
        conflict_report_host(access, use_at(rival));
    }
}

void streams_check_host(const Access *access)
{
    HOLD_LOCK;
    Layers *layers = access->region->layers;
    if (!layers)
        return;
    size_t page = access->offset / LAYER_PAGE;
    ByteRange quiet = {0, SIZE_MAX};
    for (const Layer *layer = layers->first; layer; layer = layer->next) {
        if (layer_is_covered(layer, &host_frontier) ||
            !(is_write(layer->kind) || is_write(access->kind)))
            continue;
        check_host_against(layer, access);
        bool is_busy = layer->pages[page].latest >
                       larger(layer->since, frontier_at(&host_frontier, layer->stream));
        quiet.start = page * LAYER_PAGE;
        quiet.end = is_busy ? 0 : smaller(quiet.end, quiet.start + LAYER_PAGE);
    }
    layers->quiet[is_write(access->kind)] = quiet;
}
