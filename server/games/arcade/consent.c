#include "games/arcade/consent.h"

#include <stdio.h>

#include "games/arcade/cabinet.h"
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

static bool has_asked(const struct entity *player, const struct entity *board)
{
    const struct entity *token = token_held_by(player);
    return token && entity_get(token, TOKEN_ASKED) == board->id;
}

static bool was_refused(const struct entity *player)
{
    return entity_get(token_held_by(player), TOKEN_REFUSED);
}

static bool has_room(struct entity *player, const struct entity *board)
{
    if (party_of(board).count < LARGEST_PARTY)
        return true;
    event_tell(player, "The board is full: it takes %d players.", LARGEST_PARTY);
    return false;
}

/* Counting on the board numbers the requests, and has everyone at it shown the change. */
static int64_t note_requests_changed(struct entity *board)
{
    entity_add(board, BOARD_REQUESTS, 1);
    return entity_get(board, BOARD_REQUESTS);
}

bool consent_may_ask(const struct entity *player)
{
    struct party party = party_of(player->focus);
    return !has_asked(player, player->focus) && party.count < LARGEST_PARTY &&
           hero_is_attended(party.heroes[0]);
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
    if (has_asked(player, board)) {
        event_tell(player, was_refused(player) ? "%s has said no." : "%s has not answered yet.",
                   owner->name);
    } else if (!owner->present || owner->focus != board) {
        event_tell(player, "%s, whose board this is, is away.", owner->name);
    } else {
        entity_set(token_for(player), TOKEN_ASKED, board->id);
        entity_set(token_for(player), TOKEN_REQUEST, note_requests_changed(board));
        entity_set(token_for(player), TOKEN_REFUSED, false);
        event_emit(player->sim, (struct event){.type = &asked, .actor = player, .target = owner});
    }
}

/* A refusal is remembered, so that nobody can pester an owner by leaving and asking again. */
void consent_withdraw(struct entity *player)
{
    struct entity *token = token_held_by(player);
    if (!token || was_refused(player))
        return;
    if (player->focus && has_asked(player, player->focus))
        note_requests_changed(player->focus);
    entity_set(token, TOKEN_ASKED, 0);
}

static int64_t request_of(const struct entity *player)
{
    return entity_get(token_held_by(player), TOKEN_REQUEST);
}

/* The first of those who wait that asked later than request number `after`. */
static struct entity *asker_after(const struct entity *board, int64_t after)
{
    struct entity *first = NULL;
    EACH_SPECTATOR (player, board) {
        if (!has_asked(player, board) || was_refused(player) || request_of(player) <= after)
            continue;
        if (!first || request_of(player) < request_of(first))
            first = player;
    }
    return first;
}

struct entity *consent_next_asker(const struct entity *board)
{
    return asker_after(board, -1);
}

void consent_questions(const struct entity *player, struct questions *questions)
{
    enum { REQUEST_BITS = 20 };
    const struct entity *board = player->focus;
    if (!board || party_owner(board) != player)
        return;
    for (const struct entity *asker = consent_next_asker(board); asker;
         asker = asker_after(board, request_of(asker))) {
        char text[QUESTION_TEXT_SIZE];
        snprintf(text, sizeof text, "%s asks to join your game.", asker->name);
        /* Negative, so as to differ from those of the game outside. */
        int64_t id = -((board->id << REQUEST_BITS) + request_of(asker));
        struct standing_question *question = questions_add(questions, id, asker->id, text);
        if (!question)
            return;
        choices_add(&question->answers, "Accept", "accept %s", asker->name);
        choices_add(&question->answers, "Refuse", "refuse %s", asker->name);
    }
}

static void admit(struct entity *board, struct entity *asker)
{
    const struct arcade_game *game = board_game(board);
    entity_set(token_for(asker), TOKEN_ASKED, 0);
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
        asker = consent_next_asker(board);
    if (party_owner(board) != owner) {
        event_tell(owner, "Only %s can decide who joins.", party_owner(board)->name);
    } else if (!asker) {
        event_tell(owner, "Nobody is asking to join.");
    } else if (asker->focus != board || !has_asked(asker, board) || hero_played_by(asker)) {
        event_tell(owner, "%s is not asking to join.", asker->name);
    } else if (!welcome) {
        entity_set(token_for(asker), TOKEN_REFUSED, true);
        note_requests_changed(board);
        event_emit(owner->sim, (struct event){.type = &refused, .actor = owner, .target = asker});
    } else if (has_room(owner, board)) {
        admit(board, asker);
    }
}
