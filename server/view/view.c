#include "view/view.h"

#include <jansson.h>
#include <strings.h>

#include "common/memory.h"
#include "common/telnet/gmcp.h"
#include "view/board/board.h"
#include "view/internal.h"

struct view *view_new(void)
{
    return memory_new(1, sizeof(struct view));
}

void view_set_host(struct view *view, struct view_host host)
{
    view->host = host;
}

void view_set_cause(struct view *view, struct viewer *viewer)
{
    view->cause = viewer;
}

void view_free(struct view *view)
{
    if (!view)
        return;
    summaries_forget(view);
    broadcasts_free(view);
    telling_free(&view->telling);
    buffer_free(&view->scratch);
    buffer_free(&view->message);
    free(view);
}

void view_watch(struct view *view, struct sim *sim)
{
    summaries_forget(view);
    view->muted_leaver = 0;
    view->sim = sim;
    sim->observe = audience_observe;
    sim->observe_leaving = stale_observe_leaving;
    sim->observer = view;
}

/* State is sent as differences, so a client that is behind can do without it until it catches up.
 */
static void refresh_state(struct viewer *viewer)
{
    const struct entity *player = viewer->player;
    if (viewer->outbox->unsent && outbox_is_full(viewer->outbox, 0)) {
        viewer->outbox->skipped = true;
        return;
    }
    if (viewer->packages && player)
        gmcp_show_state(viewer, false);
    if (player && (viewer->board || player->focus != viewer->view->sim->home))
        board_view_refresh(viewer);
}

void view_finish_turn(struct view *view, void (*finished)(struct viewer *viewer))
{
    view->turn++;
    if (view->summaries)
        summaries_tell(view);
    broadcasts_finish_turn(view);
    stale_note_changes(view);
    for (struct viewer *viewer; (viewer = view->touched);) {
        DL_DELETE2(view->touched, viewer, previous_touched, next_touched);
        refresh_state(viewer);
        if (finished)
            finished(viewer);
        viewer->heard_before_turn = viewer->heard;
        viewer->closed_medium = 0;
        viewer->touched = false;
    }
}

void view_lose_turn(struct view *view)
{
    for (struct viewer *viewer = view->touched; viewer; viewer = viewer->next_touched)
        board_view_close_again(viewer);
    broadcasts_lose_turn(view);
}

void viewer_open(struct viewer *viewer, struct view *view, struct outbox *outbox)
{
    viewer->view = view;
    viewer->outbox = outbox;
    broadcasts_join(viewer);
}

void viewer_close(struct viewer *viewer)
{
    viewer_attach(viewer, NULL);
    broadcasts_leave(viewer);
    if (viewer->touched)
        DL_DELETE2(viewer->view->touched, viewer, previous_touched, next_touched);
    for (size_t i = 0; i < viewer->ignored_count; i++)
        free(viewer->ignored[i]);
    free(viewer->ignored);
    free(viewer->news);
    free(viewer->media_url);
    free(viewer->sent);
    free(viewer->rooms_sent);
}

void viewer_attach(struct viewer *viewer, struct entity *player)
{
    if (!player && viewer->board)
        board_view_close(viewer);
    struct view *view = viewer->view;
    if (viewer->player) {
        /* Their leaving is announced next, when there is no viewer to ask about. */
        if (view->host.is_muted && view->host.is_muted(viewer))
            view->muted_leaver = viewer->player->id;
        viewer->player->viewer = NULL;
    }
    viewer->player = player;
    if (player)
        player->viewer = viewer;
}

void viewer_forget(struct viewer *viewer)
{
    free(viewer->sent);
    free(viewer->rooms_sent);
    viewer->sent = NULL;
    viewer->rooms_sent = NULL;
    if (viewer->board)
        board_view_forget(viewer);
    touch(viewer);
}

void viewer_follow_edit(struct viewer *viewer, const struct entity *was)
{
    if (!viewer->rooms_sent || viewer->board || !viewer->player || !was ||
        !gmcp_rooms_are_alike(viewer->player, was)) {
        viewer_forget(viewer);
        return;
    }
    viewer->stale = true;
    touch(viewer);
}

void viewer_catch_up(struct viewer *viewer)
{
    if (!viewer->packages || !viewer->player)
        return;
    if (viewer->view->sim->changed && viewer->player->focus == viewer->view->sim->home)
        viewer->stale = true;
    gmcp_show_state(viewer, false);
}

void viewer_report_skipped(struct viewer *viewer)
{
    if (viewer->skipped_lines)
        viewer_print(
            viewer, TONE_WARNING,
            "Your connection fell behind, so you missed %zu of the things that others said "
            "and did.",
            viewer->skipped_lines);
    viewer->skipped_lines = 0;
    touch(viewer);
}

void viewer_touch(struct viewer *viewer)
{
    touch(viewer);
}

void viewer_send_gmcp(struct viewer *viewer, const char *package, const char *json, size_t length)
{
    gmcp_write(outbox_open(viewer->outbox), package, json, length);
}

void viewer_send_json(struct viewer *viewer, const char *package, json_t *data)
{
    gmcp_write_json(outbox_open(viewer->outbox), package, data);
    json_decref(data);
}

static size_t ignored_index(const struct viewer *viewer, const char *name)
{
    size_t index = 0;
    while (index < viewer->ignored_count && strcasecmp(viewer->ignored[index], name) != 0)
        index++;
    return index;
}

bool viewer_ignores(const struct viewer *viewer, const char *name)
{
    return ignored_index(viewer, name) < viewer->ignored_count;
}

void viewer_set_ignored(struct viewer *viewer, const char *name, bool ignored)
{
    /* Gathered chat is judged by the list as it stood when the chat was said. */
    keep_order(viewer);
    size_t index = ignored_index(viewer, name);
    if (ignored && index == viewer->ignored_count) {
        viewer->ignored = memory_resize(viewer->ignored, index + 1, sizeof *viewer->ignored);
        viewer->ignored[viewer->ignored_count++] = memory_copy_text(name);
    } else if (!ignored && index < viewer->ignored_count) {
        free(viewer->ignored[index]);
        viewer->ignored[index] = viewer->ignored[--viewer->ignored_count];
    }
}
