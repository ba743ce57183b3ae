/* Shows one game to all its viewers. */
#pragma once

#include "common/role.h"
#include "view/viewer.h"

struct view;

/* What the host knows and the game does not. Without it, as in a scenario, nobody is muted or
 * limited, and a crowd's events are summarised turn by turn. */
struct view_host {
    int64_t (*microseconds)(void);
    bool (*is_muted)(const struct viewer *viewer);
    bool limits_deeds;
    enum role (*role_of)(const struct entity *player);
};

struct view *view_new(void);
void view_set_host(struct view *view, struct view_host host);
/* What happens from now on is this viewer's doing, or with NULL the game's own. */
void view_set_cause(struct view *view, struct viewer *viewer);
/* About how many would hear an event that this player caused. */
size_t view_count_audience(const struct view *view, const struct entity *player,
                           enum audience audience);

/* Who can hear something: those in a place, or only some of them. Good until the game changes. */
struct hearing {
    const struct entity *area; /* NULL for everywhere */
    int32_t cell;
    bool (*includes)(const struct entity *player, const char *channel); /* NULL for all */
    const char *channel;
};

/* Of what a player says to a room, an area or everyone. */
struct hearing view_hearing(const struct entity *speaker, enum audience audience);
/* Adds the account of each, as an int64_t. */
void view_list_hearers(const struct view *view, const struct hearing *hearing, struct buffer *out);
/* Shows chat to its speaker, and to those whom `hearing` includes. */
void view_tell_some(struct view *view, const struct event *event, const struct hearing *hearing);

/* Whether chat to everyone is being gathered, as it is in a crowd of thousands. */
bool view_gathers_chat(const struct view *view);
/* If so, those who would add to it must wait a few turns. */
bool view_has_gathered_enough(const struct view *view);
/* How soon a turn must be finished, for a listener to hear it in time. Negative for never. */
int64_t view_microseconds_to_next_visit(const struct view *view);
/* Everyone hears it now. */
void view_tell_gathered_chat(struct view *view);

void view_free(struct view *view);
/* Starts to observe `sim`, which replaces any before it. Attach every viewer again after. */
void view_watch(struct view *view, struct sim *sim);
/* Before the sim forgets its changes: brings boards and GMCP state up to date, and then calls
 * `finished` (which may be NULL) for each viewer who typed or was sent something in this turn. */
void view_finish_turn(struct view *view, void (*finished)(struct viewer *viewer));
/* After dropping a turn's output and reloading: repeats what viewer_forget() does not. */
void view_lose_turn(struct view *view);

/* The caller owns `viewer`, and starts it zeroed. */
void viewer_open(struct viewer *viewer, struct view *view, struct outbox *outbox);
void viewer_close(struct viewer *viewer);
/* NULL detaches it. */
void viewer_attach(struct viewer *viewer, struct entity *player);
/* What it was sent may be lost or out of date: sends all state afresh at the end of the turn. */
void viewer_forget(struct viewer *viewer);
/* Its player, who `was` in the game before a builder's edit, has been carried over. As
 * viewer_forget(), but if their map is the same it sends only the state that differs. */
void viewer_follow_edit(struct viewer *viewer, const struct entity *was);
/* Shows the chat gathered for it. Call it before handling its input, which may change whom it
 * listens to, and before taking its player away. */
void viewer_hear_broadcasts(struct viewer *viewer);
/* After its command: sends the GMCP state that changed, so that it keeps its place among replies.
 */
void viewer_catch_up(struct viewer *viewer);
/* Its client has read all its backlog: says how much was skipped, and redraws what has changed. */
void viewer_report_skipped(struct viewer *viewer);
void viewer_touch(struct viewer *viewer);

/* For the host's own words, which need no player. */
PRINTF_LIKE(3) void viewer_print(struct viewer *viewer, enum tone tone, const char *format, ...);
/* Words that a player wrote earlier, as prose and as Comm.Channel.Text. */
void viewer_show_speech(struct viewer *viewer, const char *channel, const char *talker,
                        const char *text);
/* Text with no line end; whatever is shown next starts on a fresh line. */
void viewer_prompt(struct viewer *viewer, const char *prompt, bool secret);
/* Takes the reference to `data`, which may be NULL. */
void viewer_send_json(struct viewer *viewer, const char *package, struct json_t *data);

bool viewer_ignores(const struct viewer *viewer, const char *name);
void viewer_set_ignored(struct viewer *viewer, const char *name, bool ignored);
