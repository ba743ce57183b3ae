/* What the files of view/ share with each other alone. */
#pragma once

#include <utlist.h>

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
    struct buffer gmcp_channel;
};

struct view {
    struct sim *sim;
    struct viewer *touched;
    uint64_t turn;
    struct telling telling;
    struct buffer scratch;
    struct buffer message; /* the JSON of the GMCP message being written */
};

/* Empties the view's telling, for the caller to fill its `prose`. */
struct telling *telling_begin(struct view *view, enum tone tone);
void telling_send(struct telling *telling, struct viewer *viewer);
/* Where the viewer's next line goes. */
struct buffer *prose_output(struct viewer *viewer);
/* The same, having told a client that wants to know what kind of text it will be. */
struct buffer *prose_output_as(struct viewer *viewer, struct text_kind kind);

void audience_observe(void *view, const struct event *event);
void room_show(struct viewer *viewer);

/* Both mark the viewers whose state may be out of date: as something leaves, and as a turn ends. */
void stale_observe_leaving(void *view, const struct entity *entity);
void stale_note_changes(struct view *view);

void gmcp_show_event(struct viewer *viewer, const struct event *event, struct telling *telling);
/* With `whole_room`, Room.Info is sent even if it has not changed, as mappers expect of a look. */
void gmcp_show_state(struct viewer *viewer, bool whole_room);
void gmcp_show_room(struct viewer *viewer, bool whole_room);
void gmcp_show_map(struct viewer *viewer);

static inline void touch(struct viewer *viewer)
{
    if (viewer->touched)
        return;
    viewer->touched = true;
    DL_APPEND2(viewer->view->touched, viewer, previous_touched, next_touched);
}
