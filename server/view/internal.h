/* What the files of view/ share with each other alone. */
#pragma once

#include <utlist.h>

#include "view/board/board.h"
#include "view/view.h"

/* In a room with more players than this, only the number is given and nobody is seen to come or go.
 */
enum { CROWD_SIZE = 20, DRESSINGS = 4 };

/* One telling of an event, coloured and wrapped for one sort of screen. */
struct dressing {
    struct buffer bytes;
    size_t width;
    bool colour;
};

/* What Rookery.Text says of the text that follows it. */
struct text_kind {
    const char *name;
    const char *channel; /* or NULL */
    bool secret;
};

/* An event as one audience reads it. Each form is made once, however many listen. */
struct telling {
    struct buffer prose;
    enum tone tone;
    bool wrapped;
    const char *channel; /* if a player said it */
    struct dressing dressings[DRESSINGS];
    size_t dressing_count;
    struct buffer gmcp_channel, gmcp_kind;
};

/* See broadcasts.c. The counts are of all that there have ever been. */
struct broadcasts {
    struct broadcast *kept; /* oldest first */
    uint64_t count, count_before_turn, forgotten;
    size_t bytes;
    struct viewer *listeners; /* every viewer, the furthest behind first */
};

struct view {
    struct sim *sim;
    struct viewer *touched;
    struct view_host host;
    struct viewer *cause;
    int64_t muted_leaver;      /* the id of the last muted player to lose their viewer */
    struct summary *summaries; /* a uthash table, oldest first */
    struct broadcasts broadcasts;
    uint64_t turn;
    struct telling telling;
    struct buffer scratch;
    struct buffer message; /* the JSON of the GMCP message being written */
};

/* Where an event is heard: a room, all of an area, or with no area, everywhere. */
struct place {
    const struct entity *area;
    int32_t cell;
};

enum { WHOLE_AREA = -1 };

/* The player who is answerable for an event. */
struct doer {
    const struct entity *player; /* NULL if nobody is */
    struct viewer *viewer;       /* NULL if they have left */
};

/* Empties the view's telling, for the caller to fill its `prose`. */
struct telling *telling_begin(struct view *view, enum tone tone);
const struct buffer *telling_dress(struct telling *telling, size_t width, bool colour);
void telling_free(struct telling *telling);
/* As prose_output(), after keep_order(), and telling a client that wants to know what kind of text
 * it will be. */
struct buffer *prose_output_as(struct viewer *viewer, struct text_kind kind);
struct text_kind telling_kind(const struct telling *telling);

void audience_observe(void *view, const struct event *event);
/* Sends a summary's text to all in a place, but for `doer` and those who ignore them. */
void audience_tell_summary(struct view *view, struct place place, struct telling *telling,
                           const struct entity *doer);

void broadcasts_join(struct viewer *viewer);
void broadcasts_leave(struct viewer *viewer);
/* Keeps a copy of the telling for all whom `hearing` includes, but for the speaker. */
void broadcasts_add(struct view *view, const struct entity *speaker, const struct telling *telling,
                    const struct hearing *hearing);
void broadcasts_finish_turn(struct view *view);
void broadcasts_lose_turn(struct view *view);
void broadcasts_free(struct view *view);

/* Whose doing an event other than chat is. */
struct doer deed_doer(const struct view *view, const struct event *event);
/* Whether others may be told of it, for which its doer then pays. */
bool deed_may_be_told(struct view *view, struct doer doer, size_t listeners);

/* Whether to tell an event in full. If not, it has been counted for a summary. */
bool summary_admits(struct view *view, const struct event *event, struct place place,
                    size_t listeners, const struct entity *doer);
/* Tells those that are due. */
void summaries_tell(struct view *view);
void summaries_forget(struct view *view);

void room_show(struct viewer *viewer);

/* Both mark the viewers whose state may be out of date: as something leaves, and as a turn ends. */
void stale_observe_leaving(const struct entity *entity);
void stale_note_changes(struct view *view);

void gmcp_write_text_kind(struct buffer *out, struct view *view, struct text_kind kind);
void gmcp_show_speech(struct viewer *viewer, const char *talker, struct telling *telling);
void gmcp_show_event(struct viewer *viewer, const struct event *event, struct telling *telling);
/* With `whole_room`, Room.Info is sent even if it has not changed, as mappers expect of a look. */
void gmcp_show_state(struct viewer *viewer, bool whole_room);
void gmcp_show_room(struct viewer *viewer, bool whole_room);
void gmcp_show_map(struct viewer *viewer);
/* For one player in two versions of a world: is every room that they know sent the same? */
bool gmcp_rooms_are_alike(const struct entity *player, const struct entity *was);

static inline void touch(struct viewer *viewer)
{
    if (viewer->touched)
        return;
    viewer->touched = true;
    DL_APPEND2(viewer->view->touched, viewer, previous_touched, next_touched);
}

/* Call before showing any text, so that it comes after all that was said earlier. */
static inline void keep_order(struct viewer *viewer)
{
    if (viewer->heard != viewer->view->broadcasts.count)
        viewer_hear_broadcasts(viewer);
}

/* Whether its client is too far behind to be sent what another has said or done. */
static inline bool viewer_must_skip(struct viewer *viewer, const struct telling *telling)
{
    if (!outbox_is_full(viewer->outbox, telling->prose.length))
        return false;
    viewer->outbox->skipped = true;
    viewer->skipped_lines += telling->prose.length > 0;
    return true;
}

/* Where the viewer's next line goes. */
static inline struct buffer *prose_output(struct viewer *viewer)
{
    struct buffer *out = outbox_open(viewer->outbox);
    touch(viewer);
    if (viewer->at_prompt) {
        viewer->at_prompt = false;
        viewer->left_prompt = true;
        buffer_add_text(out, "\r\n");
    }
    return out;
}

/* Inline, since chat runs it once for every listener. */
static inline void telling_write(struct telling *telling, struct viewer *viewer)
{
    const struct buffer *prose = &telling->prose;
    if (!prose->length)
        return;
    if (viewer->board && board_view_take_prose(viewer, prose->data, prose->length)) {
        touch(viewer);
        return;
    }
    size_t width = viewer->terminal.width;
    if (width && (prose->length <= width || !telling->wrapped || viewer->terminal.screen_reader))
        width = 0;
    bool colour = viewer->terminal.colour && telling->tone != TONE_PLAIN;
    const struct dressing *first = &telling->dressings[0];
    const struct buffer *dressed = &first->bytes;
    if (!telling->dressing_count || first->width != width || first->colour != colour)
        dressed = telling_dress(telling, width, colour);
    struct buffer *out = prose_output(viewer);
    if (viewer->packages & PACKAGE_TEXT) {
        if (!telling->gmcp_kind.length)
            gmcp_write_text_kind(&telling->gmcp_kind, viewer->view, telling_kind(telling));
        buffer_add(out, telling->gmcp_kind.data, telling->gmcp_kind.length);
    }
    buffer_add(out, dressed->data, dressed->length);
}

static inline void telling_send(struct telling *telling, struct viewer *viewer)
{
    keep_order(viewer);
    telling_write(telling, viewer);
}
