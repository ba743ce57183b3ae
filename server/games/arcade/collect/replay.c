/* After a win, the board shows the par route being walked. */
#include "games/arcade/collect/collect.h"
#include "games/arcade/collect/par.h"

enum { MOST_LEGS_TOLD = 200 };

static const struct event_type chime = {
    .name = "replay_chime", .audience = TO_AREA, .sound = "collect"};

/* As it would be typed: "3e 2s w". */
static void add_legs(struct buffer *out, const char *route)
{
    for (int legs = 0; *route && legs < MOST_LEGS_TOLD; legs++) {
        size_t steps = strspn(route, (char[]){*route, 0});
        buffer_add_char(out, ' ');
        if (steps > 1)
            buffer_add_number(out, (int64_t)steps);
        buffer_add_char(out, *route);
        route += steps;
    }
    if (*route)
        buffer_add_text(out, " and so on");
}

void collect_replay(struct entity *hero)
{
    struct entity *board = hero->area;
    struct entity *player = hero_player(hero);
    const struct par *par = board->ground->stage->analysis;
    if (collect_phase(board) == COLLECT_PLAYING || !par) {
        event_tell(player, par ? "Finish the map first: then you can see how par is made."
                               : "Par is still being worked out. Try again in a moment.");
        return;
    }
    struct buffer legs = {0};
    add_legs(&legs, par->route);
    event_tell(player, "The par route, in %d moves:%s.", par->length, buffer_text(&legs));
    buffer_free(&legs);

    struct party party = party_of(board);
    for (size_t i = 0; i < party.count; i++)
        entity_move(party.heroes[i], board, board_plan(board)->start);
    board_restock(board);
    entity_set(board, COLLECT_PHASE, COLLECT_REPLAYING);
    entity_set(board, COLLECT_REPLAYED, 0);
    entity_think_in(board, TICKS_PER_SECOND / 2);
}

void collect_replay_step(struct entity *board)
{
    const struct par *par = board->ground->stage->analysis;
    int64_t done = entity_get(board, COLLECT_REPLAYED);
    if (collect_phase(board) != COLLECT_REPLAYING)
        return;
    if (!par || done >= par->length || !board->ground->spectators) {
        entity_set(board, COLLECT_PHASE, COLLECT_WON);
        return;
    }
    struct party party = party_of(board);
    int32_t before = board_prizes_left(board);
    for (size_t i = 0; i < party.count; i++)
        collect_step(party.heroes[i], direction_from_letter(par->route[done]));
    if (board_prizes_left(board) < before)
        event_emit(board->sim, (struct event){.type = &chime, .thing = board});
    entity_add(board, COLLECT_REPLAYED, 1);
    entity_think_in(board, REPLAY_STEP_TICKS);
}
