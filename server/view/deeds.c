/* Whether others are told what a player does. A deed can be repeated as fast as chat can, so it is
 * muted, ignored and budgeted as chat is. The deed itself is always carried out. */
#include "common/memory.h"
#include "view/internal.h"

enum { COST_IN_A_CROWD = 5, REMEMBERED_NEWS = 8, NEWS_MICROSECONDS = 60 * 1000000 };

static const struct bucket_rate deed_rate = {.burst = 100, .per_second = 2};

struct recent_news {
    const struct event_type *type;
    int64_t stale_at;
};

/* Notes it, if this viewer has not had such an event announced in the last minute. */
static bool is_fresh_news(const struct view *view, struct viewer *viewer,
                          const struct event_type *type)
{
    int64_t now = view->host.microseconds();
    if (!viewer->news)
        viewer->news = memory_new(REMEMBERED_NEWS, sizeof *viewer->news);
    struct recent_news *unused = NULL;
    for (struct recent_news *news = viewer->news; news < viewer->news + REMEMBERED_NEWS; news++) {
        if (news->stale_at <= now)
            unused = news;
        else if (news->type == type)
            return false;
    }
    if (unused)
        *unused = (struct recent_news){type, now + NEWS_MICROSECONDS};
    return unused;
}

/* It is whoever typed the command, even if the event names another, as when a box is opened and
 * something tumbles out. Two sorts of event are the game's own, since everyone needs them to play:
 * what happens on a board with no player named, and news for all, such as a win, unless the same
 * player keeps repeating it. */
struct doer deed_doer(const struct view *view, const struct event *event)
{
    enum audience audience = event->type->audience;
    struct doer doer = {0};
    if (view->cause && view->cause->player && audience != TO_AREA)
        doer = (struct doer){view->cause->player, view->cause};
    else if (event->actor && event->actor->name)
        doer = (struct doer){event->actor, event->actor->viewer};
    if (audience == TO_EVERYONE && !event->type->free_text &&
        (!doer.viewer || !view->host.microseconds || is_fresh_news(view, doer.viewer, event->type)))
        return (struct doer){0};
    return doer;
}

bool deed_may_be_told(struct view *view, struct doer doer, size_t listeners)
{
    if (!doer.player)
        return true;
    if (!doer.viewer)
        return doer.player->id != view->muted_leaver;
    if (view->host.is_muted && view->host.is_muted(doer.viewer))
        return false;
    if (!view->host.limits_deeds)
        return true;
    int64_t cost = listeners > CROWD_SIZE ? COST_IN_A_CROWD : 1;
    return bucket_take(&doer.viewer->deeds, deed_rate, cost, view->host.microseconds());
}
