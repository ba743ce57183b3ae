#include "games/arcade/maze/maze.h"
#include "commands/arcade/arcade.h"

static bool is_near_maze(const struct entity *player)
{
    const struct stage *stage = stage_at_hand(player);
    return stage && stage->rules == &maze_rules;
}

/* Not between games, where an admin's "pause" and "resume" keep their meaning. */
static bool is_at_maze(const struct entity *player)
{
    return player->focus && is_near_maze(player);
}

static void toggle_pause(struct call *call)
{
    struct entity *hero = cabinet_hero(call->player);
    if (hero)
        maze_set_paused(hero, !strcmp(call->word, "pause") && !maze_is_paused_for(hero));
}

const struct command pause_command = {
    .name = "pause",
    .aliases = "resume unpause",
    .syntax = "pause",
    .help = "Pause the maze, or with \"resume\" let it go on. Anyone's move also ends a pause.",
    .group = "Arcade",
    .applies = is_at_maze,
    .run = toggle_pause,
};

static void stand_still(struct call *call)
{
    struct entity *hero = cabinet_hero(call->player);
    if (hero && maze_wait(hero))
        event_show_room(call->player);
}

const struct command maze_wait_command = {
    .name = "wait",
    .syntax = "wait",
    .help = "In a turn-by-turn maze, stand still while the ghosts move.",
    .group = "Arcade",
    .applies = is_near_maze,
    .run = stand_still,
};

static void menu(struct call *call)
{
    cabinet_play(call->player, stage_at_hand(call->player), AT_MENU);
}

const struct command menu_command = {
    .name = "menu",
    .syntax = "menu",
    .help = "End this game and open the maze's menu.",
    .group = "Arcade",
    .applies = is_near_maze,
    .in_full = true,
    .run = menu,
};

static void about(struct call *call)
{
    struct buffer text = {0};
    maze_write_about(&text, stage_at_hand(call->player));
    event_tell(call->player, "%s", buffer_text(&text));
    buffer_free(&text);
}

const struct command about_command = {
    .name = "about",
    .syntax = "about",
    .help = "Read the maze's rules, and meet the ghosts.",
    .group = "Arcade",
    .applies = is_near_maze,
    .reads_only = true,
    .run = about,
};
