#include "games/arcade/consent.h"

#include "games/arcade/cabinet.h"
#include "games/arcade/join_requests.h"
#include "games/players.h"

static const struct event_type asked = {
    .name = "asked_to_join",
    .audience = TO_PARTIES,
    .wording =
        "{actor} {ask|asks} to join {target's} game.{target: Type \"accept\" or \"refuse\".|}",
    .tone = TONE_WARNING,
    .choices = "accept,refuse",
};
static const struct event_type joined = {.name = "joined",
                                         .audience = TO_AREA,
                                         .wording = "{actor} {join|joins} the game.",
                                         .tone = TONE_GOOD,
                                         .sound = "start"};
static const struct event_type refused = {.name = "refused_to_share",
                                          .audience = TO_PARTIES,
                                          .wording = "{actor} {say|says} no to {target}."};

/* The board that `other` is at, if the player can go to it; else they are told why not. */
static struct entity *board_to_visit(struct entity *player, const struct entity *other)
{
    if (other == player)
        event_tell(player, "Name someone else: \"who\" lists the players.");
    else if (!player_is_at_board(other))
        event_tell(player, "%s is not at a tile game.", other->name);
    else if (hero_played_by(player) && other->focus == player->focus)
        event_tell(player, "You are on the same board as %s already.", other->name);
    /* A new round moves players in mid-game, and whoever is beside one can still look on. */
    else if (player->cell == other->cell ||
             cabinet_is_in_reach(player, other->focus->ground->stage))
        return other->focus;
    return NULL;
}

void consent_watch(struct entity *player, const struct entity *other)
{
    struct entity *board = board_to_visit(player, other);
    if (!board)
        return;
    cabinet_turn_to(player, board);
    cabinet_show_board(player);
}

static bool has_room(struct entity *player, const struct entity *board)
{
    if (party_of(board).count < LARGEST_PARTY)
        return true;
    event_tell(player, "The board is full: it takes %d players.", LARGEST_PARTY);
    return false;
}

void consent_ask(struct entity *player, const struct entity *other)
{
    struct entity *board = board_to_visit(player, other);
    if (!board)
        return;
    if (player->focus != board)
        consent_watch(player, other);
    if (hero_played_by(player) || !has_room(player, board))
        return;
    struct entity *owner = party_owner(board);
    if (join_request_is_for(player, board)) {
        event_tell(player,
                   join_request_was_refused(player) ? "%s has said no."
                                                    : "%s has not answered yet.",
                   owner->name);
    } else if (!owner->present || owner->focus != board) {
        event_tell(player, "%s, whose board this is, is away.", owner->name);
    } else {
        join_request_make(player, board);
        event_emit(player->sim, (struct event){.type = &asked, .actor = player, .target = owner});
    }
}

static void admit(struct entity *board, struct entity *asker)
{
    const struct arcade_game *game = board_game(board);
    join_request_clear(asker);
    cabinet_remove(asker);
    /* What the owner has done alone still counts as done alone. */
    if (game->bank && !entity_get(board, BOARD_SHARED))
        game->bank(party_of(board).heroes[0]);
    entity_set(board, BOARD_SHARED, true);
    party_add(board, asker);
    event_emit(board->sim, (struct event){.type = &joined, .actor = asker});
    cabinet_show_board(asker);
}

void consent_answer(struct entity *owner, struct entity *asker, bool welcome)
{
    struct entity *board = owner->focus;
    if (!asker)
        asker = join_requests_first(board);
    if (party_owner(board) != owner) {
        event_tell(owner, "Only %s can decide who joins.", party_owner(board)->name);
    } else if (!asker) {
        event_tell(owner, "Nobody is asking to join.");
    } else if (asker->focus != board || !join_request_is_for(asker, board) ||
               hero_played_by(asker)) {
        event_tell(owner, "%s is not asking to join.", asker->name);
    } else if (!welcome) {
        join_request_refuse(asker, board);
        event_emit(owner->sim, (struct event){.type = &refused, .actor = owner, .target = asker});
    } else if (has_room(owner, board)) {
        admit(board, asker);
    }
}
