#include "games/arcade/prompts.h"

#include "games/arcade/consent.h"

void arcade_actions(const struct entity *player, const struct entity *subject,
                    struct choices *actions)
{
    if (subject) {
        choices_add(actions, "Watch", "watch %s", subject->name);
        choices_add(actions, "Ask to join", "join %s", subject->name);
        return;
    }
    const struct entity *board = player->focus;
    const struct entity *hero = hero_played_by(player);
    if (board && !hero && consent_may_ask(player))
        choices_add_primary(actions, "Ask to join", "join %s", party_owner(board)->name);
    if (board && hero)
        board_game(board)->actions(hero, actions);
    choices_add(actions, "Scores", "scores");
    choices_add(actions, "Help", "help");
    if (board)
        choices_add(actions, "Back", "back");
}

/* A game that waits is offered in place of a new one, which would wipe it. */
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
    if (waits)
        choices_add(actions, buffer_text(&label), "continue");
    else
        choices_add(actions, buffer_text(&label), "play %s", stage->name);
    /* Where a tile game is hosted, there is nothing else to do outside it. */
    actions->all[actions->count - 1].primary = !player->sim->home;
    buffer_free(&label);
}
