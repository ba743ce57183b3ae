#include "common/text.h"
#include "host/commands/commands.h"

enum { MOST_IGNORED = 100 };

static void list_ignored(struct call *call)
{
    const struct viewer *viewer = &call->session->viewer;
    struct buffer names = {0};
    for (size_t i = 0; i < viewer->ignored_count; i++) {
        buffer_add_text(&names, text_list_separator(i, viewer->ignored_count));
        text_clean(&names, viewer->ignored[i], strlen(viewer->ignored[i]));
    }
    event_tell(call->player, "You are ignoring %s.", names.length ? buffer_text(&names) : "nobody");
    buffer_free(&names);
}

static void set_ignored(struct call *call)
{
    struct session *session = call->session;
    struct db *db = session->host->db;
    bool ignoring = call->command == &ignore_command;
    struct account other;
    if (!*call->arguments) {
        list_ignored(call);
    } else if (!db_account_find(db, call->arguments, &other)) {
        event_tell(call->player, "Nobody is called \"%s\".", call->arguments);
    } else if (!strcmp(other.name, session->name)) {
        event_tell(call->player, "You can't ignore yourself.");
    } else if (ignoring && session->viewer.ignored_count >= MOST_IGNORED) {
        event_tell(call->player, "You can ignore %d people at most.", MOST_IGNORED);
    } else if (!ignoring && !viewer_ignores(&session->viewer, other.name)) {
        event_tell(call->player, "You were not ignoring %s.", other.name);
    } else {
        db_ignore_set(db, session->account, other.id, ignoring);
        viewer_set_ignored(&session->viewer, other.name, ignoring);
        event_tell(call->player, "You are %s ignoring %s.", ignoring ? "now" : "no longer",
                   other.name);
    }
}

const struct command ignore_command = {
    .name = "ignore",
    .syntax = "ignore [PLAYER]",
    .help = "Stop hearing someone, and seeing what they do. They are not told. Alone, it lists "
            "those you ignore.",
    .group = "Together",
    .in_full = true,
    .outside_game = true,
    .run = set_ignored,
};

const struct command unignore_command = {
    .name = "unignore",
    .syntax = "unignore PLAYER",
    .help = "Hear someone again.",
    .group = "Together",
    .needs_arguments = true,
    .in_full = true,
    .outside_game = true,
    .run = set_ignored,
};
