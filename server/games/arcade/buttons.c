#include "games/arcade/buttons.h"

#include "games/arcade/cabinet.h"
#include "games/arcade/consent.h"
#include "games/players.h"

static void look_away(struct entity *hero)
{
    if (hero && board_game(hero->area)->look_away)
        board_game(hero->area)->look_away(hero);
}

void cabinet_press(struct entity *player, int button)
{
    if (button == BUTTON_HIDDEN) {
        look_away(hero_played_by(player));
        return;
    }
    if (button == BUTTON_ENTER && player_is_at_board(player) && !hero_played_by(player)) {
        consent_ask(player, party_owner(player->focus));
        return;
    }
    struct entity *hero = button == BUTTON_ESCAPE ? hero_played_by(player) : cabinet_hero(player);
    const struct arcade_game *game = hero ? board_game(hero->area) : NULL;
    if (game && game->press && game->press(hero, button))
        return;
    if (button == BUTTON_ESCAPE)
        cabinet_back(player);
    else if (game && button == BUTTON_RESTART)
        cabinet_play(player, hero->area->ground->stage, game->mode(hero->area));
    else if (game && button < DIRECTION_COUNT)
        game->steer(hero, (enum direction)button);
}
