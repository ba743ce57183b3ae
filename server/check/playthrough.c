#include <stdlib.h>

#include "check/check.h"
#include "commands/line.h"
#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/core/module.h"
#include "games/adventure/core/scriptbook.h"
#include "games/adventure/core/traits.h"
#include "games/names.h"
#include "games/players.h"
#include "sim/wording.h"

enum { REPLIES_SHOWN = 2000 };

struct playthrough {
    int pause;
    bool is_builders;
    bool has_won;
    const struct entity *player;
    struct buffer replies, reports;
    int32_t *rooms; /* if set, it is given the room in which each line is typed */
    size_t room_count;
};

static void watch(void *context, const struct event *event)
{
    struct playthrough *play = context;
    if (!strcmp(event->type->name, "wins"))
        play->has_won = true;
    bool is_seen =
        event->type->audience != TO_ONLOOKERS && (event->wording || event->type->wording);
    if (play->is_builders && is_seen && play->player &&
        (event->actor == play->player || event->target == play->player)) {
        wording_render(&play->replies, event, play->player);
        buffer_add_char(&play->replies, '\n');
    }
}

static void note_report(void *context, const struct script *script, const char *text)
{
    (void)script;
    buffer_format(&((struct playthrough *)context)->reports, "%s\n", text);
}

static void type_line(struct playthrough *play, struct call call, char *line)
{
    int64_t pause = play->pause;
    line = text_trim(line);
    if (!*line || (play->is_builders && *line == '#'))
        return;
    bool is_wait = play->is_builders && word_is_among(line, "wait") &&
                   text_to_number(word_after(line), 1, INT64_MAX, &pause);
    if (play->is_builders)
        buffer_format(&play->replies, "> %s\n", line);
    if (pause > MOST_SECONDS) {
        buffer_format(&play->reports, "A wait is at most %d seconds.\n", MOST_SECONDS);
        return;
    }
    if (pause)
        sim_advance(call.sim, call.sim->tick + pause * TICKS_PER_SECOND, SIZE_MAX);
    if (play->rooms)
        play->rooms[play->room_count++] = call.player->cell;
    if (!is_wait)
        command_type(call, line);
    sim_forget_changes(call.sim);
}

static void play_through(struct playthrough *play, struct world *world, const char *lines)
{
    struct sim *sim = game_start_as_proved(world);
    struct script_host script_host = {.report = note_report, .context = play};
    sim->observe = watch;
    sim->observer = play;
    sim->script_host = &script_host;
    struct context context = {0};
    struct terminal terminal = {0};
    struct command_table *table = command_table_new(NULL);
    struct call call = {.sim = sim,
                        .player = entity_spawn_player(sim, "Newcomer", false),
                        .role = ROLE_PLAYER,
                        .terminal = &terminal,
                        .table = table,
                        .context = &context};
    player_arrive(call.player, true);
    play->player = call.player;
    char *copy = memory_copy_text(lines);
    for (char *rest = copy; !play->has_won && rest;)
        type_line(play, call, strsep(&rest, "\n"));
    free(copy);
    context_free(&context);
    command_table_free(table);
    sim->observe = NULL;
    sim_free(sim);
}

bool check_walkthrough(const struct world *world, const char *lines, int pause)
{
    struct playthrough play = {.pause = pause};
    play_through(&play, (struct world *)world, lines); /* a game only takes a reference to it */
    buffer_free(&play.reports);
    return play.has_won;
}

size_t check_walkthrough_rooms(struct world *world, const char *lines, int32_t *rooms)
{
    struct playthrough play = {0};
    play.rooms = rooms;
    play_through(&play, world, lines);
    buffer_free(&play.reports);
    return play.room_count;
}

bool check_builders_walkthrough(struct world *world, const char *lines, struct buffer *ending)
{
    struct playthrough play = {.is_builders = true};
    play_through(&play, world, lines);
    const char *replies = buffer_text(&play.replies);
    if (play.replies.length > REPLIES_SHOWN)
        replies = strchr(replies + play.replies.length - REPLIES_SHOWN, '\n') + 1;
    buffer_format(ending, "%s%s", replies, buffer_text(&play.reports));
    bool is_good = play.has_won && !play.reports.length;
    buffer_free(&play.replies);
    buffer_free(&play.reports);
    return is_good;
}

/* Besides those that a module lists. A test keeps it in step with the verbs' own definitions. */
static const char common_verbs[] =
    "accept answer ask buy charge close consider drop eat enter flash follow give go hold leave "
    "lock login logout look open put read refuse remove say share snap stand steal take talk "
    "transport unlock use value wait wear";

static bool is_verb(const struct plan *plan, const char *name)
{
    if (strchr(name, ' '))
        return !strcmp(name, "give up");
    for (const struct module *const *module = plan->modules; *module; module++)
        if ((*module)->verbs && word_is_among(name, (*module)->verbs))
            return true;
    return word_is_among(name, common_verbs);
}

/* The word may be one that players type for an action, as "get" is for "take". */
static void advise_on_verb(const struct plan *plan, const char *word, struct buffer *out)
{
    struct command_table *table = command_table_new(NULL);
    const char *meant = NULL;
    for (size_t i = 0; i < table->word_count; i++) {
        const struct command *command = table->words[i].command;
        if (!strcmp(table->words[i].text, word) && !command->is_family &&
            (is_verb(plan, command->name) || !strcmp(command->name, "attack")))
            meant = command->name;
    }
    if (!meant)
        buffer_add_text(out, "a new verb is made with command(...)\n");
    else if (is_verb(plan, meant))
        buffer_format(out, "write \"%s\"\n", meant);
    else
        buffer_format(out, "a world with \"fights: true\" has \"%s\"\n", meant);
    command_table_free(table);
}

void check_script_verbs(const struct world *world, struct buffer *warnings)
{
    const struct scriptbook *book = world_rooms(world) ? plan_of(world->stages[0])->scripts : NULL;
    if (!book)
        return;
    for (size_t i = 0; i < book->handler_count; i++) {
        const struct handler *handler = book->handlers[i];
        const struct plan *plan = plan_of(world->stages[0]);
        if ((handler->type != HANDLER_INSTEAD && handler->type != HANDLER_AFTER) ||
            is_verb(plan, handler->name))
            continue;
        buffer_format(warnings,
                      "%s:%d: warning: \"%s\" is not the name of an action, so this never runs; ",
                      handler->script->name, handler->line, handler->name);
        advise_on_verb(plan, handler->name, warnings);
    }
}
