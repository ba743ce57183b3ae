/* Leaving with the goal, and who gets the credit. */
#include "common/text.h"
#include "games/adventure/adventure.h"
#include "games/adventure/carrying.h"
#include "games/adventure/narration.h"
#include "games/adventure/player.h"
#include "games/adventure/round.h"

enum { POINTS_PER_WORTH = 5, SPEED_POINTS = 300, SECONDS_PER_SPEED_POINT = 6, MOST_NAMED = 8 };

static int64_t score_of(const struct entity *player)
{
    const struct sim *sim = player->sim;
    int64_t score = entity_parameter(sim->home, ROUND_PRIZE) + entity_get(player, PLAYER_HEALTH);
    int64_t slowness =
        (sim->tick - entity_get(player, PLAYER_STARTED)) / seconds(SECONDS_PER_SPEED_POINT);
    if (slowness >= 0 && slowness < SPEED_POINTS)
        score += SPEED_POINTS - slowness;
    EACH_ENTITY (held, player->contents)
        if (hooks_of(held)->worth)
            score += POINTS_PER_WORTH * hooks_of(held)->worth(held);
    return score;
}

static void reward(struct entity *player, struct entity *winner)
{
    int64_t score = score_of(player);
    score_record(player->sim, player->name, adventure_rules.name, score,
                 entity_get(player, PLAYER_MOVES));
    narrate(player->sim, player == winner ? SAY_WINS : SAY_SHARES_WIN,
            (struct event){.actor = player, .target = winner, .amount = score});
}

static void reward_helpers(struct entity *winner)
{
    const char *names[MOST_NAMED];
    size_t count = 0;
    for (struct entity *player = NULL; (player = sim_next_player(winner->sim, player));) {
        if (player == winner || !adventurer_has_helped(player))
            continue;
        reward(player, winner);
        if (count < MOST_NAMED)
            names[count++] = player->name;
        else
            names[MOST_NAMED - 1] = "others";
    }
    struct buffer list = {0};
    for (size_t i = 0; i < count; i++)
        buffer_format(&list, "%s%s", text_list_separator(i, count), names[i]);
    if (count)
        narrate_text(winner, SAY_CREDITS, buffer_text(&list));
    buffer_free(&list);
}

static void win(struct entity *player, struct entity *goal)
{
    struct sim *sim = player->sim;
    narrate_deed(player, SAY_CALLS, goal);
    narrate_deed(player, SAY_WON, goal);
    if (adventure_plan(sim)->ending)
        narrate_text(player, SAY_ENDING, adventure_plan(sim)->ending);
    reward(player, player);
    reward_helpers(player);
    entity_destroy(goal);
    round_end(sim);
}

void round_leave(struct entity *player)
{
    struct sim *sim = player->sim;
    const struct plan *plan = adventure_plan(sim);
    struct entity *goal = plan->goal ? carrying_find(player, plan->goal) : NULL;
    if (!plan->goal)
        narrate_deed(player, SAY_NO_MISSION, NULL);
    else if (round_is_over(sim))
        narrate_deed(player, SAY_ROUND_OVER, NULL);
    else if (!goal)
        piece_voice_naming(sim->home, SAY_EMPTY_HANDED, (struct event){.actor = player},
                           plan->goal);
    else if (player->cell != plan->entrance)
        narrate_text(player, SAY_NOT_AT_ENTRANCE, room_name(sim, plan->entrance));
    else if (!entity_get(player, PLAYER_BATTERY))
        narrate_deed(player, SAY_PHONE_DEAD, NULL);
    else
        win(player, goal);
}
