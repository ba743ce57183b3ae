#include "games/arcade/cabinet.h"

#include "games/arcade/join_requests.h"
#include "games/players.h"

const struct behaviour arcade_player = {.name = "player", .category = CATEGORY_PLAYER};

bool cabinet_is_in_reach(struct entity *player, const struct stage *stage)
{
    /* A new round can move the player's own entity while they play. */
    bool playing_it = player->focus && player->focus->ground->stage == stage;
    if (playing_it || stage->cabinet == NO_CELL || player->cell == stage->cabinet)
        return true;
    event_tell(player, "The cabinet for %s is in another room: %s.", stage->title,
               room_name(sim_rooms(player->sim), stage->cabinet));
    return false;
}

static void step_away(struct entity *hero)
{
    if (hero && board_game(hero->area)->step_away)
        board_game(hero->area)->step_away(hero);
}

static void bank(struct entity *hero)
{
    if (board_game(hero->area)->bank)
        board_game(hero->area)->bank(hero);
}

static void destroy_board(struct entity *board)
{
    struct sim *sim = board->sim;
    EACH_SPECTATOR (player, board) {
        entity_set_focus(player, sim->home);
        event_tell(player, "The game that you were watching has ended.");
        cabinet_show_outside(player);
    }
    for (struct entity *absent = NULL;
         board->ground->focused && (absent = sim_next_player(sim, absent));)
        if (absent->focus == board)
            entity_set_focus(absent, sim->home);
    entity_destroy(board);
}

/* Records the hero's result and destroys it. The last takes the board with it. */
static void remove_hero(struct entity *hero)
{
    static const struct event_type left = {
        .name = "left_party", .audience = TO_AREA, .wording = "{text} has left the game."};
    static const struct event_type inherited = {
        .name = "inherited", .audience = TO_AREA, .wording = "{actor} now {own|owns} the board."};
    struct entity *board = hero->area;
    struct entity *player = hero_player(hero);
    const struct arcade_game *game = board_game(board);
    const char *name = player->name;
    bool owned = party_owner(board) == player;
    bank(hero);
    entity_destroy(hero);
    struct entity *heir = party_owner(board);
    if (!heir) {
        destroy_board(board);
        return;
    }
    event_emit(board->sim, (struct event){.type = &left, .thing = board, .text = name});
    if (owned && heir->focus == board)
        event_emit(board->sim, (struct event){.type = &inherited, .actor = heir});
    if (game->settle)
        game->settle(board);
}

void cabinet_close(struct entity *board)
{
    struct party party = party_of(board);
    for (size_t i = party.count; i-- > 0;)
        remove_hero(party.heroes[i]);
}

void cabinet_turn_to(struct entity *player, struct entity *board)
{
    if (player->focus == board)
        return;
    struct entity *hero = hero_played_by(player);
    join_request_withdraw(player);
    entity_set_focus(player, board);
    if (!hero)
        return;
    step_away(hero);
    if (party_of(hero->area).count > 1 || board_game(hero->area)->is_over(hero->area))
        remove_hero(hero);
    else
        bank(hero);
}

void cabinet_show_outside(struct entity *player)
{
    const struct entity *hero = hero_kept_by(player);
    if (player->sim->home) {
        event_show_room(player);
        return;
    }
    event_tell(player,
               "You are in the foyer of %s. Type %s\"play\" for a new game, \"join NAME\" or "
               "\"watch NAME\" for someone else's, or \"quit\".",
               player->sim->world->stages[0]->title,
               hero ? "\"continue\" to go on with your game, " : "");
}

void cabinet_show_board(struct entity *player)
{
    if (hero_played_by(player))
        board_game(player->focus)->introduce(player);
    else
        event_tell(player, "You are watching %s play %s. Type \"back\" to stop.",
                   party_owner(player->focus)->name, player->focus->ground->stage->title);
    event_show_room(player);
}

void cabinet_back(struct entity *player)
{
    const struct entity *hero = hero_played_by(player);
    struct buffer parting = {0};
    if (hero) {
        struct scene scene;
        board_compose(player, &scene);
        buffer_format(&parting, "You leave %s. ", player->focus->ground->stage->title);
        scene_list_gauges(&scene, &parting);
    }
    cabinet_turn_to(player, player->sim->home);
    if (hero && !entity_is_gone(hero) && player->sim->home)
        buffer_add_text(&parting,
                        "\nYour game will wait: type \"continue\" here to go on with it.");
    if (hero)
        event_tell(player, "%s", buffer_text(&parting));
    buffer_free(&parting);
    if (player->focus || !player->sim->solo)
        cabinet_show_outside(player);
}

static void renew_hero(struct entity *hero)
{
    for (size_t i = HERO_PLAYER + 1; i < hero->kind->attribute_count; i++)
        entity_set(hero, (int)i, hero->kind->attributes[i].initial);
    entity_move(hero, hero->area, board_plan(hero->area)->start);
}

/* Those who are away lose their place, so that whoever is left can play for the solo tables. */
static void restart(struct entity *board, int mode)
{
    struct party party = party_of(board);
    size_t staying = 0;
    for (size_t i = 0; i < party.count; i++) {
        if (!hero_is_attended(party.heroes[i])) {
            remove_hero(party.heroes[i]);
            continue;
        }
        bank(party.heroes[i]);
        renew_hero(party.heroes[i]);
        staying++;
    }
    entity_stop_thinking(board);
    entity_set(board, BOARD_SHARED, staying > 1);
    board_restock(board);
    board_game(board)->begin(board, mode);
    EACH_SPECTATOR (player, board)
        cabinet_show_board(player);
}

static struct entity *spawn_board(struct sim *sim, const struct stage *stage)
{
    return entity_spawn_area(sim, world_kind_of(sim->world, stage_game(stage)->board), stage);
}

static void open_board(struct entity *player, const struct stage *stage, int mode)
{
    struct entity *board = spawn_board(player->sim, stage);
    cabinet_turn_to(player, board);
    cabinet_remove(player);
    party_add(board, player);
    restart(board, mode);
}

void cabinet_play(struct entity *player, const struct stage *stage, int mode)
{
    const struct entity *hero = hero_played_by(player);
    struct entity *board = hero && hero->area->ground->stage == stage ? hero->area : NULL;
    const struct entity *owner = board ? party_owner(board) : NULL;
    if (owner == player)
        restart(board, mode);
    else if (owner && owner->present)
        event_tell(player,
                   "Only %s can restart this board. For one of your own, go \"back\" first.",
                   owner->name);
    else
        open_board(player, stage, mode);
}

void cabinet_move_on(struct entity *player, const struct stage *stage)
{
    struct entity *old = player->focus;
    const struct entity *owner = party_owner(old);
    if (owner != player && owner->present) {
        event_tell(player, "Only %s can take the party on. To go alone, go \"back\" first.",
                   owner->name);
        return;
    }
    struct party party = party_of(old);
    struct entity *going[LARGEST_PARTY];
    size_t count = 0;
    for (size_t i = 0; i < party.count; i++)
        if (hero_is_attended(party.heroes[i]))
            going[count++] = hero_player(party.heroes[i]);

    /* Everyone turns away first, so that nobody is told of the old party breaking up. */
    struct entity *board = spawn_board(player->sim, stage);
    EACH_SPECTATOR (spectator, old) {
        join_request_withdraw(spectator);
        entity_set_focus(spectator, board);
    }
    cabinet_close(old);
    for (size_t i = 0; i < count; i++)
        party_add(board, going[i]);
    restart(board, 0);
}

void cabinet_continue(struct entity *player)
{
    const struct entity *hero = hero_kept_by(player);
    if (!hero) {
        event_tell(player, "You have no game waiting. Type \"play\" to start one.");
    } else if (cabinet_is_in_reach(player, hero->area->ground->stage)) {
        cabinet_turn_to(player, hero->area);
        cabinet_show_board(player);
    }
}

struct entity *cabinet_hero(struct entity *player)
{
    struct entity *hero = hero_played_by(player);
    if (hero)
        return hero;
    if (player_is_at_board(player))
        event_tell(player, "You are only watching. To play too, ask with \"join %s\".",
                   party_owner(player->focus)->name);
    else
        cabinet_show_outside(player);
    return NULL;
}

void cabinet_arrive(struct entity *player, bool first)
{
    (void)first;
    const struct entity *hero = hero_kept_by(player);
    if (player->sim->home) {
        cabinet_show_board(player);
    } else if (hero &&
               !(board_game(hero->area)->is_over(hero->area) && party_of(hero->area).count == 1)) {
        cabinet_continue(player);
    } else {
        open_board(player, player->sim->world->stages[0], AT_MENU);
    }
}

void cabinet_depart(struct entity *player)
{
    join_request_withdraw(player);
    step_away(hero_played_by(player));
}

void cabinet_remove(struct entity *player)
{
    struct entity *hero = hero_kept_by(player);
    if (hero)
        remove_hero(hero);
}
