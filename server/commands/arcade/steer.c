#include <strings.h>

#include "commands/arcade/arcade.h"
#include "common/memory.h"
#include "games/arcade/buttons.h"
#include "games/arcade/maze/maze.h"

static void tell_hint(struct entity *player)
{
    struct scene scene;
    board_compose(player, &scene);
    if (scene.hint)
        event_tell(player, "%s", scene.hint);
}

static void step(struct call *call)
{
    struct entity *hero = cabinet_hero(call->player);
    if (!hero)
        return;
    const struct entity *board = hero->area;
    const struct arcade_game *game = board_game(board);
    bool was_over = game->is_over(board);
    for (int i = 0; i < call->repeats; i++)
        if (!game->steer(hero, direction_from_word(call->word)))
            break;
    if (was_over)
        return;
    if (game->is_over(board))
        tell_hint(call->player);
    else if (hero->kind->behaviour == &maze_hero && maze_is_by_turns(board))
        event_show_room(call->player);
}

const struct command board_step_command = {
    .name = "north",
    .aliases = "n south s east e west w",
    .syntax = "n, s, e or w",
    .help = "Move on the board. \"3e\" is three steps east. In a real-time maze you keep going "
            "until you turn or meet a wall.",
    .group = "Arcade",
    .applies = player_is_in_arcade,
    .repeatable = true,
    .run = step,
};

static void key(struct call *call)
{
    static const char *const names[] = {
        [NORTH] = "up",           [EAST] = "right",
        [SOUTH] = "down",         [WEST] = "left",
        [BUTTON_ENTER] = "enter", [BUTTON_RESTART] = "restart",
        [BUTTON_PAUSE] = "pause", [BUTTON_ESCAPE] = "escape",
        [BUTTON_NEXT] = "next",   [BUTTON_HIDDEN] = "hidden",
    };
    for (size_t button = 0; button < COUNT_OF(names); button++) {
        if (strcasecmp(call->arguments, names[button]) != 0)
            continue;
        /* Keys still on their way when the board closed are dropped. */
        if (player_is_at_board(call->player))
            cabinet_press(call->player, (int)button);
        return;
    }
    call_refuse_syntax(call);
}

const struct command key_command = {
    .name = "key",
    .syntax = "key up|down|left|right|enter|pause|restart|escape|next|hidden",
    .help = "Press one of the board's keys. Clients that draw the board send these.",
    .group = "Arcade",
    .applies = player_has_arcade,
    .in_full = true,
    .run = key,
};
