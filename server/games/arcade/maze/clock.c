/* The maze's time. A beat is a tick on which the heroes or the ghosts move; the board sleeps from
 * one to the next. Everyone moves singly and is checked at once, so nobody can pass through. */
#include <inttypes.h>

#include "games/arcade/maze/ghost.h"
#include "games/arcade/results.h"

enum { FIRST_GHOST_STEP_MS = 220, FASTEST_GHOST_STEP_MS = 130, MS_FASTER_EACH_LEVEL = 10 };

int maze_ghost_step_ms(const struct entity *board)
{
    int64_t ms = FIRST_GHOST_STEP_MS - (entity_get(board, MAZE_LEVEL) - 1) * MS_FASTER_EACH_LEVEL;
    return ms < FASTEST_GHOST_STEP_MS ? FASTEST_GHOST_STEP_MS : (int)ms;
}

static bool is_step_due(int64_t clock, int step_ms)
{
    return clock * TICK_MS / step_ms != (clock - 1) * TICK_MS / step_ms;
}

static int64_t next_beat(const struct entity *board)
{
    int64_t clock = maze_clock(board) + 1;
    while (clock % HERO_STEP_TICKS && !is_step_due(clock, maze_ghost_step_ms(board)))
        clock++;
    return clock;
}

bool maze_has(const struct entity *board, bool (*is_so)(const struct entity *hero))
{
    EACH_MEMBER (member, board)
        if (member->kind->behaviour == &maze_hero && is_so(member))
            return true;
    return false;
}

bool maze_is_running(const struct entity *board)
{
    return maze_phase(board) == MAZE_PLAYING && !entity_get(board, MAZE_PAUSED) &&
           maze_has(board, hero_is_in_play);
}

/* They take it in turns to go first, so that the owner does not win every race for a dot. */
static void move_heroes(struct entity *board, const struct party *party)
{
    size_t first = (size_t)(maze_clock(board) / HERO_STEP_TICKS);
    for (size_t i = 0; i < party->count; i++) {
        struct entity *hero = party->heroes[(first + i) % party->count];
        if (hero_is_in_play(hero))
            hero_advance(hero);
    }
}

static void move_ghosts(struct entity *board, const struct party *party)
{
    EACH_MEMBER (member, board)
        if (entity_is_ghost(member) && is_step_due(maze_clock(board), ghost_step_ms(member)))
            ghost_step(member, party);
}

static void run_beat(struct entity *board)
{
    struct party party = party_of(board);
    int64_t clock = next_beat(board);
    entity_set(board, MAZE_CLOCK, clock);
    if (clock % HERO_STEP_TICKS == 0 && !maze_is_by_turns(board))
        move_heroes(board, &party);
    if (!board_prizes_left(board))
        return;
    ghosts_calm_when_due(board);
    move_ghosts(board, &party);
    phantom_come_or_go(board, &party);
}

static void next_level(struct entity *board)
{
    struct party party = party_of(board);
    EACH_SPECTATOR (player, board)
        event_voice(board, hero_played_by(player) ? MAZE_CLEARED : MAZE_SEEN_CLEARED,
                    (struct event){.actor = player, .amount = entity_get(board, MAZE_LEVEL)});
    for (size_t i = 0; i < party.count; i++) {
        struct entity *hero = party.heroes[i];
        hero_bank(hero);
        results_report_win(hero);
        entity_set(hero, HERO_PARKED, false);
        hero_send_to_start(hero, entity_get(hero, HERO_LIVES) ? HERO_WAITING : HERO_OUT);
    }
    entity_add(board, MAZE_LEVEL, 1);
    board_restock(board);
    ghosts_reset(board);
}

static void end_game(struct entity *board, const char *why)
{
    struct party party = party_of(board);
    struct buffer text = {0};
    buffer_add_text(&text, why);
    entity_set(board, MAZE_PHASE, MAZE_OVER);
    for (size_t i = 0; i < party.count; i++) {
        hero_bank(party.heroes[i]);
        buffer_format(&text, " %s scored %" PRId64 ".", hero_player(party.heroes[i])->name,
                      entity_get(party.heroes[i], HERO_SCORE));
    }
    event_voice(board, MAZE_ENDED, (struct event){.thing = board, .text = buffer_text(&text)});
    buffer_free(&text);
}

static bool is_not_out(const struct entity *hero)
{
    return hero_state(hero) != HERO_OUT;
}

void maze_settle(struct entity *board)
{
    if (maze_phase(board) != MAZE_PLAYING)
        return;
    if (!board_prizes_left(board))
        next_level(board);
    if (!maze_has(board, is_not_out))
        end_game(board, "Game over.");
    else if (entity_get(board, MAZE_MODE) == MAZE_TIMED && maze_clock(board) >= TIMED_GAME_TICKS)
        end_game(board, "Time is up. Game over.");

    if (!maze_is_running(board) || maze_is_by_turns(board))
        entity_stop_thinking(board);
    else if (!board->due)
        entity_think_in(board, next_beat(board) - maze_clock(board));
}

bool hero_can_go_on(const struct entity *hero)
{
    return is_not_out(hero) && hero_is_attended(hero);
}

/* The last life of all who are here ends the game. Merely going away never does, or a reload or a
 * restart of the server could. */
static void settle_after_moves(struct entity *board)
{
    maze_settle(board);
    if (maze_phase(board) == MAZE_PLAYING && !maze_has(board, hero_can_go_on))
        end_game(board, "Game over.");
}

void maze_think(struct entity *board)
{
    if (maze_is_running(board) && !maze_is_by_turns(board)) {
        run_beat(board);
        settle_after_moves(board);
    } else {
        maze_settle(board);
    }
}

/* The ghosts get as long as a hero's step takes. */
static void finish_round(struct entity *board)
{
    struct party party = party_of(board);
    run_beat(board);
    for (int beats = 1; beats < HERO_STEP_TICKS && maze_clock(board) % HERO_STEP_TICKS; beats++)
        run_beat(board);
    for (size_t i = 0; i < party.count; i++)
        entity_set(party.heroes[i], HERO_STEPPED, false);
}

static bool has_yet_to_step(const struct entity *hero)
{
    return hero_is_prey(hero) && !entity_get(hero, HERO_STEPPED);
}

/* A round ends when everyone has stepped, or when someone steps again: nobody waits for a friend.
 */
bool maze_take_turn(struct entity *hero, enum direction direction)
{
    struct entity *board = hero->area;
    if (entity_get(hero, HERO_STEPPED))
        finish_round(board);
    if (hero_is_prey(hero)) {
        entity_set(hero, HERO_STEPPED, true);
        hero_step(hero, direction);
    }
    if (board_prizes_left(board) && !maze_has(board, has_yet_to_step))
        finish_round(board);
    struct party party = party_of(board);
    for (size_t i = 0; i < party.count; i++)
        if (hero_state(party.heroes[i]) == HERO_DYING)
            hero_rise(party.heroes[i]);
    settle_after_moves(board);
    return hero_is_prey(hero);
}
