#include "commands/arcade/arcade.h"

#include <strings.h>

#include "common/text.h"

bool player_is_in_arcade(const struct entity *player)
{
    return stage_at_hand(player);
}

bool player_has_arcade(const struct entity *player)
{
    return player->sim->world->stage_count > 1 || sim_rules(player->sim)->board;
}

const struct stage *stage_at_hand(const struct entity *player)
{
    const struct stage *stage =
        player->focus ? player->focus->ground->stage : player->sim->world->stages[0];
    return stage->rules->board ? stage : NULL;
}

static void fold_title(struct buffer *out, const char *title)
{
    buffer_clear(out);
    text_fold(out, strncasecmp(title, "the ", 4) != 0 ? title : title + 4);
}

const struct stage *stage_called(const struct world *world, const char *words)
{
    const struct stage *found = world_stage(world, words);
    struct buffer typed = {0};
    struct buffer title = {0};
    fold_title(&typed, words);
    for (size_t i = 0; !found && typed.length && i < world->stage_count; i++) {
        fold_title(&title, world->stages[i]->title);
        if (world->stages[i]->rules->board &&
            !strncmp(buffer_text(&title), buffer_text(&typed), typed.length))
            found = world->stages[i];
    }
    buffer_free(&typed);
    buffer_free(&title);
    return found && found->rules->board ? found : NULL;
}

static const struct command *const commands[] = {
    &play_command,         &continue_command,   &back_command,          &replay_command,
    &next_map_command,     &join_command,       &watch_command,         &admit_command,
    &turn_away_command,    &board_step_command, &key_command,           &board_look_command,
    &board_status_command, &pause_command,      &maze_wait_command,     &board_scores_command,
    &menu_command,         &about_command,      &board_restart_command, NULL,
};

static const struct topic topics[] = {
    {"arcade",
     "The arcade has two tile games: see \"help collect\" and \"help maze\". Type \"play\" "
     "to list them or start one, and \"back\" to come away. Hunger waits while you play. "
     "Friends can \"watch\" you, or \"join\" if you \"accept\". In a terminal the board "
     "fills the screen: see \"help keys\".",
     NULL},
    {"collect",
     "Pick up every gem to open the exit, then step on it. Walls and the shut exit "
     "block you, and a blocked step is not a move. Par is the shortest route: after a "
     "win, \"replay\" shows it, and \"next\" starts the next map. A party adds its moves together.",
     NULL},
    {"maze",
     "Eat every dot to clear the level. A dot scores 10 and a cherry 20, and for a while "
     "after a cherry the ghosts can be eaten. At other times a ghost's touch costs one of "
     "your three lives. \"play timed\" lasts two minutes. In \"play turns\" the ghosts move "
     "only when you do, which suits typed lines and screen readers. At a maze, \"about\" "
     "introduces the ghosts, and says what they score and what earns a life.",
     NULL},
    {"keys",
     "On a full-screen board, W A S D, the arrows or 8 4 2 6 steer. P or Space pauses, R "
     "restarts, Enter chooses, G goes on from a won map and Esc goes back. T opens a line to say "
     "something, and / a line for any command. Y or N answers someone who asks to join.",
     NULL},
    {0},
};

const struct command_set arcade_commands = {commands, topics};
