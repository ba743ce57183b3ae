/* When many have the same event in one place at once, telling each of them about all the others
 * would grow with the square of the crowd. So in each second only the first few are told in full.
 * The rest become one line: the first of them, and how many more there were. */
#include <assert.h>

#include "common/memory.h"
#include "sim/wording.h"
#include "view/internal.h"

enum { IN_FULL_TO_A_CROWD = 5, IN_FULL_TO_A_FEW = 40, PERIOD_MICROSECONDS = 1000000 };

/* Ids, since an area may be gone before its summary is due. */
struct summary_key {
    const struct event_type *type;
    int64_t area, cell;
};

struct summary {
    struct summary_key key;
    int64_t due;
    size_t told, untold;
    struct buffer example; /* the first that was not told */
    int64_t example_doer;
    enum tone tone;
    UT_hash_handle hh;
};

static int64_t now(const struct view *view)
{
    return view->host.microseconds ? view->host.microseconds() : 0;
}

static struct summary *find_or_begin(struct view *view, const struct event_type *type,
                                     struct place place)
{
    struct summary_key key;
    memset(&key, 0, sizeof key);
    key.type = type;
    key.area = place.area ? place.area->id : 0;
    key.cell = place.cell;
    struct summary *summary;
    HASH_FIND(hh, view->summaries, &key, sizeof key, summary);
    if (summary)
        return summary;
    summary = memory_new(1, sizeof *summary);
    memcpy(&summary->key, &key, sizeof key);
    summary->tone = type->tone;
    if (view->host.microseconds)
        summary->due = now(view) + PERIOD_MICROSECONDS;
    HASH_ADD(hh, view->summaries, key, sizeof key, summary);
    return summary;
}

bool summary_admits(struct view *view, const struct event *event, struct place place,
                    size_t listeners, const struct entity *doer)
{
    bool crowded = listeners > CROWD_SIZE;
    if (!crowded && !view->host.limits_deeds)
        return true;
    struct summary *summary = find_or_begin(view, event->type, place);
    if (summary->told < (crowded ? IN_FULL_TO_A_CROWD : IN_FULL_TO_A_FEW)) {
        summary->told++;
        return true;
    }
    if (!summary->untold++) {
        wording_render(&summary->example, event, NULL);
        summary->example_doer = doer ? doer->id : 0;
    }
    return false;
}

static void tell(struct view *view, const struct summary *summary)
{
    struct place place = {sim_entity(view->sim, summary->key.area), (int32_t)summary->key.cell};
    if (!summary->example.length || (summary->key.area && !place.area))
        return;
    struct telling *telling = telling_begin(view, summary->tone);
    buffer_add(&telling->prose, summary->example.data, summary->example.length);
    if (summary->untold > 1)
        buffer_format(&telling->prose, " (And %zu more like that.)", summary->untold - 1);
    audience_tell_summary(view, place, telling, sim_entity(view->sim, summary->example_doer));
}

static void remove_oldest(struct view *view)
{
    struct summary *summary = view->summaries;
    assert(!summary->hh.prev);
    HASH_DELETE(hh, view->summaries, summary);
    buffer_free(&summary->example);
    free(summary);
}

void summaries_tell(struct view *view)
{
    int64_t time = now(view);
    while (view->summaries && view->summaries->due <= time) {
        tell(view, view->summaries);
        remove_oldest(view);
    }
}

void summaries_forget(struct view *view)
{
    while (view->summaries)
        remove_oldest(view);
}
