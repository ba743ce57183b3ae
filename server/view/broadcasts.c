/* Chat to everyone, in a crowd of thousands.
 *
 * Copying each line to each listener as it is said would hold up the loop, and cost a write for
 * every pair of them. So the line is kept once, as a broadcast, and each viewer counts how many it
 * has heard. A viewer is brought up to date before it is shown anything else, which keeps all text
 * in order. The rest are visited a few in each turn, longest waiting first, and each at most once
 * in a period. */
#include <assert.h>

#include "common/memory.h"
#include "view/internal.h"

enum {
    LEAST_CROWD = 1000,
    PERIOD_MICROSECONDS = 900000,
    VISITS_PER_TURN = 16,
    /* Limits on bytes_owed(). Past the first, listeners are visited without waiting for their
     * period to end. Past the second, speakers must wait. */
    HURRY_AT_BYTES = 32 * 1024 * 1024,
    MOST_BYTES = 2 * HURRY_AT_BYTES,
};

struct broadcast {
    struct telling telling; /* whose channel is `hearing`'s */
    struct hearing hearing;
    char *talker;
    bool is_lost; /* with the turn in which it was said */
    struct broadcast *prev, *next;
};

bool view_gathers_chat(const struct view *view)
{
    return view->broadcasts.kept ||
           (view->host.microseconds && view->sim->present_count >= LEAST_CROWD);
}

static size_t bytes_owed(const struct view *view)
{
    return view->broadcasts.bytes * view->sim->present_count;
}

bool view_has_gathered_enough(const struct view *view)
{
    return bytes_owed(view) >= MOST_BYTES;
}

void broadcasts_join(struct viewer *viewer)
{
    struct broadcasts *broadcasts = &viewer->view->broadcasts;
    viewer->heard = viewer->heard_before_turn = broadcasts->count;
    DL_APPEND2(broadcasts->listeners, viewer, previous_listener, next_listener);
}

void broadcasts_leave(struct viewer *viewer)
{
    DL_DELETE2(viewer->view->broadcasts.listeners, viewer, previous_listener, next_listener);
}

/* The list stays in order of how much each has heard. */
static void note_up_to_date(struct viewer *viewer)
{
    struct view *view = viewer->view;
    broadcasts_leave(viewer);
    DL_APPEND2(view->broadcasts.listeners, viewer, previous_listener, next_listener);
    viewer->heard = view->broadcasts.count;
    viewer->heard_at = view->host.microseconds();
    touch(viewer);
}

static void hear(struct viewer *viewer, struct broadcast *broadcast)
{
    const struct hearing *hearing = &broadcast->hearing;
    if (broadcast->is_lost || viewer_ignores(viewer, broadcast->talker) ||
        (hearing->includes && !hearing->includes(viewer->player, hearing->channel)))
        return;
    /* It is about to be written, so only what the client has left unread counts against it. */
    if (viewer->outbox->unsent && viewer_must_skip(viewer, &broadcast->telling))
        return;
    telling_write(&broadcast->telling, viewer);
    gmcp_show_speech(viewer, broadcast->talker, &broadcast->telling);
}

void viewer_hear_broadcasts(struct viewer *viewer)
{
    const struct broadcasts *broadcasts = &viewer->view->broadcasts;
    uint64_t unheard = broadcasts->count - viewer->heard;
    if (!unheard)
        return;
    assert(unheard <= broadcasts->count - broadcasts->forgotten);
    note_up_to_date(viewer);
    if (!viewer->player || !viewer->player->present)
        return;
    struct broadcast *broadcast = broadcasts->kept;
    while (unheard--)
        broadcast = broadcast->prev;
    for (; broadcast; broadcast = broadcast->next)
        hear(viewer, broadcast);
}

void broadcasts_add(struct view *view, const struct entity *speaker, const struct telling *telling,
                    const struct hearing *hearing)
{
    assert(speaker->viewer && telling->channel);
    struct broadcasts *broadcasts = &view->broadcasts;
    struct broadcast *broadcast = memory_new(1, sizeof *broadcast);
    broadcast->hearing = *hearing;
    broadcast->hearing.channel = memory_copy_text(telling->channel);
    broadcast->talker = memory_copy_text(speaker->name);
    broadcast->telling = (struct telling){
        .tone = telling->tone, .wrapped = telling->wrapped, .channel = broadcast->hearing.channel};
    buffer_add(&broadcast->telling.prose, telling->prose.data, telling->prose.length);

    viewer_hear_broadcasts(speaker->viewer);
    DL_APPEND(broadcasts->kept, broadcast);
    broadcasts->bytes += telling->prose.length;
    broadcasts->count++;
    note_up_to_date(speaker->viewer);
}

static void forget_up_to(struct broadcasts *broadcasts, uint64_t count)
{
    for (; broadcasts->forgotten < count; broadcasts->forgotten++) {
        struct broadcast *oldest = broadcasts->kept;
        assert(oldest);
        DL_DELETE(broadcasts->kept, oldest);
        broadcasts->bytes -= oldest->telling.prose.length;
        telling_free(&oldest->telling);
        free((char *)oldest->hearing.channel);
        free(oldest->talker);
        free(oldest);
    }
}

int64_t view_microseconds_to_next_visit(const struct view *view)
{
    const struct viewer *next = view->broadcasts.listeners;
    if (!next || next->heard == view->broadcasts.count)
        return -1;
    int64_t wait = next->heard_at + PERIOD_MICROSECONDS - view->host.microseconds();
    return wait > 0 && bytes_owed(view) < HURRY_AT_BYTES ? wait : 0;
}

static void visit_next(struct view *view)
{
    struct viewer *viewer = view->broadcasts.listeners;
    viewer_hear_broadcasts(viewer);
    outbox_hurry(viewer->outbox); /* it has waited already */
}

void view_tell_gathered_chat(struct view *view)
{
    while (view_microseconds_to_next_visit(view) >= 0)
        visit_next(view);
}

void broadcasts_finish_turn(struct view *view)
{
    struct broadcasts *broadcasts = &view->broadcasts;
    for (int i = 0; i < VISITS_PER_TURN && view_microseconds_to_next_visit(view) == 0; i++)
        visit_next(view);
    broadcasts->count_before_turn = broadcasts->count;
    const struct viewer *furthest_behind = broadcasts->listeners;
    forget_up_to(broadcasts, furthest_behind ? furthest_behind->heard : broadcasts->count);
}

/* The host runs a lost turn's speech commands again, so the lines that it added are struck out. Its
 * output has been dropped, so whoever was shown older lines in it is shown them again. */
void broadcasts_lose_turn(struct view *view)
{
    struct broadcasts *broadcasts = &view->broadcasts;
    struct broadcast *broadcast = broadcasts->kept;
    for (uint64_t left = broadcasts->count - broadcasts->count_before_turn; left; left--) {
        broadcast = broadcast->prev;
        broadcast->is_lost = true;
    }
    for (struct viewer *viewer = view->touched; viewer; viewer = viewer->next_touched) {
        viewer->heard = viewer->heard_before_turn;
        viewer_hear_broadcasts(viewer);
    }
}

void broadcasts_free(struct view *view)
{
    forget_up_to(&view->broadcasts, view->broadcasts.count);
}
