#include "games/arcade/collect/collect.h"

#include <inttypes.h>

#include "games/arcade/cabinet.h"
#include "games/arcade/collect/par.h"
#include "games/arcade/join_requests.h"
#include "games/arcade/prompts.h"
#include "games/arcade/results.h"

enum { BEGUN, MOVED, COLLECTED, OPENED, WON };

static const char aim[] = "Collect every gem, then take the exit, in as few moves as you can.";

static const struct event_type events[] = {
    [BEGUN] = {.name = "begun", .audience = TO_AREA, .sound = "start"},
    [MOVED] = {.name = "moved", .audience = TO_ACTOR, .wording = "Moves: {amount}"},
    [COLLECTED] = {.name = "collected",
                   .audience = TO_AREA,
                   .wording = "{actor} {pick|picks} up a gem: {amount} to go.",
                   .sound = "collect"},
    [OPENED] = {.name = "opened",
                .audience = TO_AREA,
                .wording = "{actor} {pick|picks} up the last gem, and the exit opens.",
                .tone = TONE_GOOD,
                .sound = "door"},
    [WON] = {.name = "won",
             .audience = TO_ACTOR,
             .wording = "{text}",
             .tone = TONE_GOOD,
             .sound = "win"},
    {0},
};

static int32_t exit_of(const struct entity *board)
{
    return ((const struct collect_plan *)board_plan(board))->exit;
}

static enum tile collect_tile(const struct entity *board, int32_t cell)
{
    enum tile tile = board_tile_left(board, cell);
    return tile == TILE_CLOSED_EXIT && !board_prizes_left(board) ? TILE_OPEN_EXIT : tile;
}

bool collect_step(struct entity *hero, enum direction direction)
{
    struct entity *board = hero->area;
    int32_t cell = grid_beside(area_grid(board), hero->cell, direction);
    enum tile tile = collect_tile(board, cell);
    if (tile == TILE_WALL || tile == TILE_CLOSED_EXIT)
        return false;
    entity_set(hero, HERO_FACING, direction);
    entity_move(hero, board, cell);
    if (tile == TILE_COLLECTIBLE)
        entity_mark(board, cell);
    return true;
}

static void add_verdict(struct buffer *out, int64_t moves, const struct par *par)
{
    buffer_format(out, " in %" PRId64 " moves", moves);
    if (!par)
        buffer_add_text(out, ". Par is still being worked out.");
    else if (moves == par->length)
        buffer_add_text(out, ": exactly par!");
    else
        buffer_format(out, ": %" PRId64 " %s the par of %" PRId32 ".", imaxabs(moves - par->length),
                      moves > par->length ? "over" : "under", par->length);
    if (par && !par->exact)
        buffer_add_text(out, " (This par is not proven to be the shortest.)");
}

/* The first map that the world lists after this one: in its room, or else in any. */
static const struct stage *map_after(const struct entity *board)
{
    const struct world *world = board->sim->world;
    const struct stage *map = board->ground->stage;
    const struct stage *elsewhere = NULL;
    bool passed = false;
    for (size_t i = 0; i < world->stage_count; i++) {
        const struct stage *stage = world->stages[i];
        if (stage == map)
            passed = true;
        else if (passed && stage->rules == &collect_rules && stage->cabinet == map->cabinet)
            return stage;
        else if (passed && stage->rules == &collect_rules && !elsewhere)
            elsewhere = stage;
    }
    return elsewhere;
}

const struct stage *collect_next_map(const struct entity *board)
{
    const struct stage *next = map_after(board);
    return next && next->cabinet == board->ground->stage->cabinet ? next : NULL;
}

/* False if there is none. */
static bool offer_next_map(struct entity *player)
{
    const struct entity *board = player->focus;
    const struct stage *next = map_after(board);
    if (!next)
        return false;
    if (!collect_next_map(board))
        event_tell(player, "The next map is %s, in %s.", next->title,
                   room_name(sim_rooms(board->sim), next->cabinet));
    else if (party_owner(board) == player)
        event_tell(player, "The next map is %s: type \"next\" to play it.", next->title);
    else
        event_tell(player, "The next map is %s, when %s is ready.", next->title,
                   party_owner(board)->name);
    return true;
}

void collect_go_on(struct entity *hero)
{
    struct entity *player = hero_player(hero);
    const struct stage *next = collect_next_map(hero->area);
    if (collect_phase(hero->area) == COLLECT_PLAYING)
        event_tell(player, "Win this map first.");
    else if (next)
        cabinet_move_on(player, next);
    else if (!offer_next_map(player))
        event_tell(player, "There is no map after this one.");
}

static void win(struct entity *board)
{
    int64_t moves = entity_get(board, COLLECT_MOVES);
    struct party party = party_of(board);
    entity_set(board, COLLECT_PHASE, COLLECT_WON);
    for (size_t i = 0; i < party.count; i++) {
        results_record(party.heroes[i], board_plan(board)->prize_count, moves);
        results_report_win(party.heroes[i]);
    }
    EACH_SPECTATOR (player, board) {
        bool playing = hero_played_by(player);
        struct buffer text = {0};
        buffer_format(&text, playing ? "%s win" : "%s wins",
                      playing ? "You" : party_owner(board)->name);
        add_verdict(&text, moves, board->ground->stage->analysis);
        event_voice(board, WON, (struct event){.actor = player, .text = buffer_text(&text)});
        buffer_free(&text);
        if (playing)
            offer_next_map(player);
    }
}

static bool is_over(const struct entity *board)
{
    return collect_phase(board) != COLLECT_PLAYING;
}

static bool steer(struct entity *hero, enum direction direction)
{
    struct entity *board = hero->area;
    struct entity *player = hero_player(hero);
    int32_t before = board_prizes_left(board);
    if (is_over(board)) {
        event_tell(player, "This map is done. Type \"play\" to try it again.");
        return false;
    }
    if (!collect_step(hero, direction)) {
        bool at_exit = grid_beside(area_grid(board), hero->cell, direction) == exit_of(board);
        event_tell(player, "You can't go that way.%s",
                   at_exit ? " The exit stays shut until every gem is collected." : "");
        return false;
    }
    entity_add(hero, HERO_MOVES, 1);
    entity_add(board, COLLECT_MOVES, 1);
    event_voice(board, MOVED,
                (struct event){.actor = player, .amount = entity_get(hero, HERO_MOVES)});
    int32_t left = board_prizes_left(board);
    if (left < before)
        event_voice(board, left ? COLLECTED : OPENED,
                    (struct event){.actor = player, .amount = left});
    if (hero->cell == exit_of(board))
        win(board);
    return !is_over(board);
}

static bool press(struct entity *hero, int button)
{
    if (button == BUTTON_ENTER && is_over(hero->area))
        collect_replay(hero);
    else if (button == BUTTON_NEXT && is_over(hero->area))
        collect_go_on(hero);
    return button < DIRECTION_COUNT && is_over(hero->area);
}

static void begin(struct entity *board, int mode)
{
    (void)mode;
    entity_set(board, COLLECT_PHASE, COLLECT_PLAYING);
    entity_set(board, COLLECT_MOVES, 0);
    event_voice(board, BEGUN, (struct event){.thing = board});
}

static int only_mode(const struct entity *board)
{
    (void)board;
    return 0;
}

static void introduce(struct entity *player)
{
    event_tell(player, "%s. %s", player->focus->ground->stage->title, aim);
}

static const struct attribute board_attributes[] = {
    BOARD_ATTRIBUTES,
    [COLLECT_PHASE] =
        NUMBER_ATTRIBUTE("phase", COLLECT_PLAYING, COLLECT_PLAYING, COLLECT_REPLAYING),
    [COLLECT_MOVES] = NUMBER_ATTRIBUTE("moves", 0, 0, INT64_MAX),
    [COLLECT_REPLAYED] = NUMBER_ATTRIBUTE("replayed", 0, 0, INT32_MAX),
    {0},
};

static const struct behaviour collect_board = {
    .name = "collect_board",
    .category = CATEGORY_AREA,
    .attributes = board_attributes,
    .events = events,
    .think = collect_replay_step,
    .fault = board_fault,
};

static const struct behaviour collect_hero = {
    .name = "collect_hero",
    .attributes = (const struct attribute[]){HERO_ATTRIBUTES, {0}},
    .fault = hero_fault,
};

static void list_actions(const struct entity *hero, struct choices *actions)
{
    if (!is_over(hero->area))
        return;
    const struct stage *next = collect_next_map(hero->area);
    if (next && party_owner(hero->area) == hero_player(hero)) {
        struct buffer label = {0};
        buffer_format(&label, "Next: %s", next->title);
        choices_add_primary(actions, buffer_text(&label), "next");
        buffer_free(&label);
    }
    choices_add(actions, "Show par", "replay");
    choices_bind(actions, "enter");
}

static const struct arcade_game game = {
    .view =
        {
            .tile = collect_tile,
            .compose = collect_compose,
            .aim = aim,
            .keys = "R restart",
            .legend = "@ you, * gem, E shut exit, O open exit",
        },
    .board = &collect_board,
    .hero = &collect_hero,
    .modes = (const struct mode[]){{"classic", NULL}, {0}},
    .ranks_by_moves = true,
    .mode = only_mode,
    .begin = begin,
    .is_over = is_over,
    .steer = steer,
    .introduce = introduce,
    .actions = list_actions,
    .press = press,
};

const struct rules collect_rules = {
    .name = "collect",
    .behaviours =
        (const struct behaviour *const[]){&collect_board, &collect_hero, &arcade_token, NULL},
    .player = &arcade_player,
    .arrive = cabinet_arrive,
    .depart = cabinet_depart,
    .remove = cabinet_remove,
    .close = cabinet_close,
    .analyse = par_analyse,
    .questions = join_requests_questions,
    .actions = arcade_actions,
    .cabinet = arcade_cabinet_actions,
    .board = &game.view,
};
