#include "games/arcade/prompts.h"

#include "games/arcade/join_requests.h"

/* A player keeps one game, so starting or joining another ends it. */
static void warn_of_waiting_game(const struct entity *player, struct choices *actions)
{
    if (hero_kept_by(player))
        choices_warn(actions, "This ends the game that is waiting for you.");
}

static void offer_restart(const struct entity *hero, struct choices *actions)
{
    const struct entity *board = hero->area;
    const struct entity *owner = party_owner(board);
    if (owner != hero_player(hero) && owner->present)
        return;
    if (board_game(board)->is_over(board)) {
        choices_add(actions, "New game", "play");
    } else {
        choices_add(actions, "Restart", "restart");
        choices_warn(actions, "This ends the game that you are playing.");
    }
    choices_bind(actions, "restart");
}

void arcade_actions(const struct entity *player, const struct entity *subject,
                    struct choices *actions)
{
    if (subject) {
        choices_add(actions, "Watch", "watch %s", subject->name);
        choices_add(actions, "Ask to join", "join %s", subject->name);
        warn_of_waiting_game(player, actions);
        return;
    }
    const struct entity *board = player->focus;
    const struct entity *hero = hero_played_by(player);
    if (board && !hero && join_request_is_possible(player)) {
        choices_add_primary(actions, "Ask to join", "join %s", party_owner(board)->name);
        choices_bind(actions, "enter");
        warn_of_waiting_game(player, actions);
    }
    if (board && hero) {
        board_game(board)->actions(hero, actions);
        offer_restart(hero, actions);
    }
    choices_add(actions, "Scores", "scores");
    choices_add(actions, "Help", "help");
    if (!board)
        return;
    choices_add(actions, "Back", "back");
    choices_bind(actions, "escape");
    if (hero && party_of(board).count > 1 && !board_game(board)->is_over(board))
        choices_warn(actions, "The others will play on, and you will lose your place.");
}

/* A game that waits is offered ahead of a new one, which would wipe it. */
void arcade_cabinet_actions(const struct entity *player, const struct stage *stage,
                            struct choices *actions)
{
    const struct entity *hero = hero_kept_by(player);
    bool waits = hero && hero->area->ground->stage == stage;
    struct buffer label = {0};
    buffer_add_text(&label, waits ? "Continue " : "Play ");
    buffer_add_text(&label, stage->title);
    if (stage->rules->board->note)
        buffer_format(&label, " (%s)", stage->rules->board->note);
    if (waits) {
        choices_add(actions, buffer_text(&label), "continue");
    } else {
        choices_add(actions, buffer_text(&label), "play %s", stage->name);
        warn_of_waiting_game(player, actions);
    }
    /* Where a tile game is hosted, there is nothing else to do outside it. */
    actions->all[actions->count - 1].primary = !player->sim->home;
    if (waits) {
        buffer_clear(&label);
        buffer_format(&label, "New game of %s", stage->title);
        choices_add(actions, buffer_text(&label), "play %s", stage->name);
        warn_of_waiting_game(player, actions);
    }
    buffer_free(&label);
}
