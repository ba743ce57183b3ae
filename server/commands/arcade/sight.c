#include "commands/arcade/arcade.h"
#include "commands/common.h"
#include "games/arcade/results.h"

static void look(struct call *call)
{
    if (player_is_at_board(call->player))
        event_show_room(call->player);
    else
        cabinet_show_outside(call->player);
}

const struct command board_look_command = {
    .name = "look",
    .aliases = "l map",
    .syntax = "look",
    .help = "See the board. With a screen reader it is described in words.",
    .group = "Arcade",
    .applies = player_is_in_arcade,
    .reads_only = true,
    .run = look,
};

static void status(struct call *call)
{
    if (!player_is_at_board(call->player)) {
        cabinet_show_outside(call->player);
        return;
    }
    struct scene scene;
    struct buffer text = {0};
    board_compose(call->player, &scene);
    scene_list_gauges(&scene, &text);
    if (scene.hint)
        buffer_format(&text, "\n%s", scene.hint);
    event_tell(call->player, "%s", buffer_text(&text));
    buffer_free(&text);
}

const struct command board_status_command = {
    .name = "status",
    .aliases = "score",
    .syntax = "status",
    .help = "See how your game stands.",
    .group = "Arcade",
    .applies = player_is_in_arcade,
    .reads_only = true,
    .run = status,
};

static void scores(struct call *call)
{
    const struct stage *stage = *call->arguments ? stage_called(call->sim->world, call->arguments)
                                                 : stage_at_hand(call->player);
    if (stage)
        results_show(call->player, stage);
    else
        scores_command.run(call);
}

const struct command board_scores_command = {
    .name = "scores",
    .syntax = "scores [GAME]",
    .help = "See the best results. Name a map or a maze for its tables.",
    .group = "Together",
    .applies = player_has_arcade,
    .reads_only = true,
    .run = scores,
};
