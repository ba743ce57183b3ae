#include "games/arcade/party.h"

static const struct attribute token_attributes[] = {
    [TOKEN_HERO] = {.name = "hero", .type = ATTRIBUTE_ENTITY},
    [TOKEN_ASKED] = {.name = "asked_board", .type = ATTRIBUTE_ENTITY},
    [TOKEN_REQUEST] = NUMBER_ATTRIBUTE("request", 0, 0, INT32_MAX),
    [TOKEN_REFUSED] = NUMBER_ATTRIBUTE("refused", 0, 0, 1),
    {0},
};

const struct behaviour arcade_token = {.name = "arcade_token", .attributes = token_attributes};

struct entity *token_held_by(const struct entity *player)
{
    EACH_ENTITY (held, player->contents)
        if (held->kind->behaviour == &arcade_token)
            return held;
    return NULL;
}

struct entity *token_for(struct entity *player)
{
    struct entity *token = token_held_by(player);
    if (token)
        return token;
    return entity_spawn_held(world_kind_of(player->sim->world, &arcade_token), player);
}

static bool is_hero(const struct entity *entity)
{
    const struct entity *board = entity->area;
    return board && board_rules_of(board) && entity->kind->behaviour == board_game(board)->hero;
}

struct party party_of(const struct entity *board)
{
    struct party party = {0};
    const struct behaviour *hero = board_game(board)->hero;
    EACH_MEMBER (member, board)
        if (member->kind->behaviour == hero && party.count < LARGEST_PARTY)
            party.heroes[party.count++] = member;
    return party;
}

struct entity *party_owner(const struct entity *board)
{
    struct party party = party_of(board);
    return party.count ? hero_player(party.heroes[0]) : NULL;
}

struct entity *hero_kept_by(const struct entity *player)
{
    const struct entity *token = token_held_by(player);
    struct entity *hero = token ? sim_entity(player->sim, entity_get(token, TOKEN_HERO)) : NULL;
    return hero && is_hero(hero) && entity_get(hero, HERO_PLAYER) == player->id ? hero : NULL;
}

struct entity *hero_played_by(const struct entity *player)
{
    struct entity *hero = hero_kept_by(player);
    return hero && hero->area == player->focus ? hero : NULL;
}

struct entity *hero_player(const struct entity *hero)
{
    return sim_entity(hero->sim, entity_get(hero, HERO_PLAYER));
}

bool hero_is_attended(const struct entity *hero)
{
    const struct entity *player = hero_player(hero);
    return player->present && player->focus == hero->area;
}

void party_add(struct entity *board, struct entity *player)
{
    const struct kind *kind = world_kind_of(board->sim->world, board_game(board)->hero);
    struct entity *hero = entity_spawn(board->sim, kind, board, board_plan(board)->start);
    entity_set(hero, HERO_PLAYER, player->id);
    entity_set(token_for(player), TOKEN_HERO, hero->id);
}

const char *board_fault(const struct entity *board)
{
    size_t heroes = 0;
    EACH_MEMBER (member, board) {
        if (member->kind->rules != board->ground->stage->rules)
            return "holds something that is no part of its game";
        heroes += is_hero(member);
    }
    if (!heroes || heroes > LARGEST_PARTY)
        return "has no hero, or too many";
    for (uint32_t i = 0; i < board->marks.count; i++) {
        int32_t cell = board->marks.values[i];
        if (cell < 0 || cell >= grid_size(area_grid(board)) ||
            !tile_is_prize((enum tile)board_plan(board)->tiles[cell]))
            return "has lost a prize from a tile that never held one";
    }
    return NULL;
}

const char *hero_fault(const struct entity *hero)
{
    if (!is_hero(hero))
        return "is not on a board of its game";
    if (board_plan(hero->area)->tiles[hero->cell] == TILE_WALL)
        return "is in a wall";
    const struct entity *player = hero_player(hero);
    return player && player->name && hero_kept_by(player) == hero ? NULL : "belongs to no player";
}
