#include <strings.h>

#include "commands/arcade/arcade.h"
#include "common/text.h"
#include "games/arcade/buttons.h"
#include "games/arcade/collect/collect.h"
#include "games/arcade/maze/maze.h"

static void list_games(struct entity *player)
{
    const struct world *world = player->sim->world;
    struct buffer text = {0};
    for (size_t i = 0; i < world->stage_count; i++) {
        const struct stage *stage = world->stages[i];
        if (!stage->rules->board)
            continue;
        buffer_format(&text, "\n  play %s: %s (%s)", stage->name, stage->title, stage->rules->name);
        if (stage->cabinet != NO_CELL && stage->cabinet != player->cell)
            buffer_format(&text, ", in %s", room_name(world_rooms(world), stage->cabinet));
    }
    event_tell(player, "The games are:%s", buffer_text(&text));
    buffer_free(&text);
}

/* The mode that the words name, or -1. No words name the usual one, unless it could not be followed
 * by ear. */
static int mode_called(const struct call *call, const struct stage *stage, const char *words)
{
    if (!*words)
        return call->terminal->screen_reader && stage->rules == &maze_rules ? MAZE_TURNS : 0;
    const struct mode *modes = stage_game(stage)->modes;
    for (int mode = 0; modes[mode].name; mode++)
        if (!strcasecmp(words, modes[mode].name) ||
            (modes[mode].alias && !strcasecmp(words, modes[mode].alias)))
            return mode;
    return -1;
}

/* The first of that game, as in "play maze". */
static const struct stage *stage_of_game(const struct entity *player, const char *name)
{
    const struct world *world = player->sim->world;
    for (size_t i = 0; i < world->stage_count; i++)
        if (world->stages[i]->rules->board && !strcasecmp(world->stages[i]->rules->name, name))
            return world->stages[i];
    return NULL;
}

/* Reads "NAME", "MODE" or "NAME MODE", either of which may have spaces in it. */
static const struct stage *read_choice(const struct call *call, int *mode)
{
    const struct entity *player = call->player;
    char *words = call->arguments;
    const struct stage *stage = stage_at_hand(player);
    if (stage && (*mode = mode_called(call, stage, words)) >= 0)
        return stage;
    for (size_t cut = strlen(words); cut > 0; cut--) {
        char cut_off = words[cut];
        if (cut_off && cut_off != ' ')
            continue;
        words[cut] = '\0';
        stage = stage_called(player->sim->world, words);
        stage = stage ? stage : stage_of_game(player, words);
        words[cut] = cut_off;
        if (stage &&
            (*mode = mode_called(call, stage, words + cut + strspn(words + cut, " "))) >= 0)
            return stage;
    }
    return NULL;
}

static void play(struct call *call)
{
    int mode = 0;
    const struct stage *stage = read_choice(call, &mode);
    if (stage) {
        if (cabinet_is_in_reach(call->player, stage))
            cabinet_play(call->player, stage, mode);
        return;
    }
    if (*call->arguments)
        event_tell(call->player,
                   "There is no game \"%s\". Only a maze can be \"timed\" or in \"turns\".",
                   call->arguments);
    list_games(call->player);
}

const struct command play_command = {
    .name = "play",
    .syntax = "play [NAME] [timed|turns]",
    .help =
        "Start a tile game, or start this one again. Away from a board, \"play\" alone lists "
        "the games. A maze runs in real time: add \"timed\" for two minutes of it, or "
        "\"turns\" for ghosts that move only when you do. With a screen reader, \"turns\" is the "
        "usual way, and \"classic\" is real time.",
    .group = "Arcade",
    .applies = player_has_arcade,
    .in_full = true,
    .run = play,
};

static void restart(struct call *call)
{
    cabinet_press(call->player, BUTTON_RESTART);
}

const struct command board_restart_command = {
    .name = "restart",
    .syntax = "restart",
    .help = "Start this board again, played the same way.",
    .group = "Arcade",
    .applies = player_is_at_board,
    .in_full = true,
    .run = restart,
};

static void go_on(struct call *call)
{
    struct entity *hero = hero_played_by(call->player);
    if (hero && hero->kind->behaviour == &maze_hero && maze_is_paused_for(hero))
        maze_set_paused(hero, false);
    else
        cabinet_continue(call->player);
}

const struct command continue_command = {
    .name = "continue",
    .syntax = "continue",
    .help = "Go on with a tile game that you left or paused.",
    .group = "Arcade",
    .applies = player_has_arcade,
    .run = go_on,
};

static void back(struct call *call)
{
    cabinet_back(call->player);
}

const struct command back_command = {
    .name = "back",
    .aliases = "end leave",
    .syntax = "back",
    .help = "Come away from the board. A game that you were playing alone waits until you "
            "\"continue\" it or start another; a party goes on without you.",
    .group = "Arcade",
    .applies = player_is_in_arcade,
    .run = back,
};

static bool is_at_map(const struct entity *player)
{
    return player->focus && player->focus->ground->stage->rules == &collect_rules;
}

static void replay(struct call *call)
{
    struct entity *hero = cabinet_hero(call->player);
    if (hero)
        collect_replay(hero);
}

const struct command replay_command = {
    .name = "replay",
    .aliases = "par",
    .syntax = "replay",
    .help = "After winning a map, see its par route.",
    .group = "Arcade",
    .applies = is_at_map,
    .run = replay,
};

static void next_map(struct call *call)
{
    struct entity *hero = cabinet_hero(call->player);
    if (hero)
        collect_go_on(hero);
}

const struct command next_map_command = {
    .name = "next",
    .syntax = "next",
    .help = "After winning a map, play the next one in the room. Your party comes too.",
    .group = "Arcade",
    .applies = is_at_map,
    .in_full = true,
    .run = next_map,
};
