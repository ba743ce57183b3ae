#include "commands/common.h"
#include "common/duration.h"
#include "games/players.h"

enum { MOST_LISTED = 40, LEAST_IDLE_SECONDS = 5 };

static void add_idle_time(struct buffer *out, int64_t seconds)
{
    if (seconds < LEAST_IDLE_SECONDS)
        return;
    if (seconds >= 60)
        seconds -= seconds % 60;
    buffer_format(out, ", idle %s", duration_describe(seconds).text);
}

static void add_player(struct buffer *out, const struct entity *player, enum role role)
{
    buffer_add_text(out, "\n  ");
    buffer_add_text(out, player->name);
    if (role_is_staff(role))
        buffer_format(out, " [%s]", role_name(role));
    if (player_title(player))
        buffer_format(out, " (%s)", player_title(player));
    if (player_is_at_board(player)) {
        buffer_add_text(out, ", at ");
        buffer_add_text(out, player->focus->ground->stage->title);
    } else if (!player->area || !player->area->ground->stage->rooms) {
        return;
    } else if (zone_of_room(sim_rooms(player->sim), player->cell)->is_private) {
        buffer_add_text(out, ", building");
    } else {
        buffer_add_text(out, ", in ");
        buffer_add_text(out, room_name(sim_rooms(player->sim), player->cell));
    }
}

static bool is_asked_for(const struct call *call, const struct entity *player)
{
    return !strncasecmp(player->name, call->arguments, strlen(call->arguments));
}

static void add_line(struct buffer *out, const struct call *call, const struct entity *player,
                     enum role role)
{
    add_player(out, player, role);
    if (call->idle_seconds)
        add_idle_time(out, call->idle_seconds(player));
}

/* Returns how many it has added. Staff come first, so that they can be found in a crowd. */
static size_t add_players(struct buffer *out, const struct call *call)
{
    size_t listed = 0;
    for (const struct entity *player = NULL;
         listed < MOST_LISTED && call->next_staff && (player = call->next_staff(call, player));) {
        if (is_asked_for(call, player)) {
            add_line(out, call, player, call->role_of(player));
            listed++;
        }
    }
    for (const struct entity *player = NULL;
         listed < MOST_LISTED && (player = sim_next_present(call->sim, player));) {
        if (is_asked_for(call, player) &&
            !(call->role_of && role_is_staff(call->role_of(player)))) {
            add_line(out, call, player, ROLE_PLAYER);
            listed++;
        }
    }
    return listed;
}

static void who(struct call *call)
{
    const char *start = call->arguments;
    size_t start_length = strlen(start);
    size_t present = call->sim->present_count;
    struct buffer text = {0};
    buffer_format(&text, "%zu %s playing:", present, present == 1 ? "person is" : "people are");
    size_t listed = add_players(&text, call);
    if (!listed)
        buffer_format(&text, "\n  but nobody whose name starts with \"%s\".", start);
    else if (!start_length && listed < present)
        buffer_format(&text, "\n  and %zu more. Find one with \"who\" and the start of their name.",
                      present - listed);
    event_tell(call->player, "%s", buffer_text(&text));
    buffer_free(&text);
}

const struct command who_command = {
    .name = "who",
    .syntax = "who [NAME]",
    .help = "See who is playing, where, and for how long they have been idle. Give the start of a "
            "name to find one in a crowd.",
    .group = "Together",
    .reads_only = true,
    .run = who,
};
