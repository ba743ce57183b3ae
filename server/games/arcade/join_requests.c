#include "games/arcade/join_requests.h"

#include <stdio.h>

bool join_request_is_for(const struct entity *player, const struct entity *board)
{
    const struct entity *token = token_held_by(player);
    return token && entity_get(token, TOKEN_ASKED) == board->id;
}

bool join_request_was_refused(const struct entity *player)
{
    return entity_get(token_held_by(player), TOKEN_REFUSED);
}

bool join_request_is_possible(const struct entity *player)
{
    struct party party = party_of(player->focus);
    return !join_request_is_for(player, player->focus) && party.count < LARGEST_PARTY &&
           hero_is_attended(party.heroes[0]);
}

/* Counting on the board numbers the requests, and has everyone at it shown the change. */
static int64_t note_requests_changed(struct entity *board)
{
    entity_add(board, BOARD_REQUESTS, 1);
    return entity_get(board, BOARD_REQUESTS);
}

void join_request_make(struct entity *player, struct entity *board)
{
    struct entity *token = token_for(player);
    entity_set(token, TOKEN_ASKED, board->id);
    entity_set(token, TOKEN_REQUEST, note_requests_changed(board));
    entity_set(token, TOKEN_REFUSED, false);
}

void join_request_refuse(struct entity *asker, struct entity *board)
{
    assert(join_request_is_for(asker, board));
    entity_set(token_for(asker), TOKEN_REFUSED, true);
    note_requests_changed(board);
}

void join_request_clear(struct entity *asker)
{
    entity_set(token_for(asker), TOKEN_ASKED, 0);
}

/* A refusal is remembered, so that nobody can pester an owner by leaving and asking again. */
void join_request_withdraw(struct entity *player)
{
    if (!token_held_by(player) || join_request_was_refused(player))
        return;
    if (player->focus && join_request_is_for(player, player->focus))
        note_requests_changed(player->focus);
    join_request_clear(player);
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
        if (!join_request_is_for(player, board) || join_request_was_refused(player) ||
            request_of(player) <= after)
            continue;
        if (!first || request_of(player) < request_of(first))
            first = player;
    }
    return first;
}

struct entity *join_requests_first(const struct entity *board)
{
    return asker_after(board, -1);
}

void join_requests_questions(const struct entity *player, struct questions *questions)
{
    enum { REQUEST_BITS = 20 };
    const struct entity *board = player->focus;
    if (!board || party_owner(board) != player)
        return;
    for (const struct entity *asker = join_requests_first(board); asker;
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
