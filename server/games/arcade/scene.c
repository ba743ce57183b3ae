#include "games/arcade/scene.h"

#include <stdio.h>

#include "games/arcade/join_requests.h"

static const struct sprite_look own_look = {"hero", '@', HUE_YELLOW};
static const struct sprite_look friend_look = {"hero", '&', HUE_GREEN};

const struct entity *scene_followed(const struct entity *board, const struct entity *player)
{
    const struct entity *hero = hero_played_by(player);
    return hero ? hero : party_of(board).heroes[0];
}

static void add_hero(struct scene *scene, const struct entity *hero, bool followed,
                     void (*pose)(struct sprite *sprite))
{
    assert(scene->sprite_count < MOST_SPRITES);
    struct sprite *sprite = &scene->sprites[scene->sprite_count++];
    *sprite = (struct sprite){
        .entity = hero,
        .look = followed ? &own_look : &friend_look,
        .name = hero_player(hero)->name,
        .facing = (enum direction)entity_get(hero, HERO_FACING),
        .you = followed,
        .other_pose = entity_get(hero, HERO_MOVES) % 2,
    };
    pose(sprite);
    if (!hero_is_attended(hero))
        sprite->state = SPRITE_AWAY;
}

void scene_add_heroes(struct scene *scene, const struct entity *followed,
                      void (*pose)(struct sprite *sprite))
{
    struct party party = party_of(followed->area);
    for (size_t i = 0; i < party.count; i++)
        if (party.heroes[i] != followed)
            add_hero(scene, party.heroes[i], false, pose);
    add_hero(scene, followed, true, pose);
    scene->centre = followed->cell;
}

void scene_add_gauge(struct scene *scene, const char *label, const char *format, ...)
{
    assert(scene->gauge_count < MOST_GAUGES);
    struct gauge *gauge = &scene->gauges[scene->gauge_count++];
    memcpy(gauge->label, label, strnlen(label, sizeof gauge->label - 1));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(gauge->value, sizeof gauge->value, format, arguments);
    va_end(arguments);
}

void scene_set_banner(struct scene *scene, const char *keys, const char *format, ...)
{
    if (*scene->banner)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(scene->banner, sizeof scene->banner, format, arguments);
    va_end(arguments);
    size_t length = scene->headline_length = strlen(scene->banner);
    if (keys)
        snprintf(scene->banner + length, sizeof scene->banner - length, " %s", keys);
}

void scene_announce_visitors(struct scene *scene, const struct entity *player)
{
    const struct entity *owner = party_owner(player->focus);
    const struct entity *asker = owner == player ? join_requests_first(player->focus) : NULL;
    scene->asks = asker;
    if (asker) {
        scene_set_banner(scene, NULL, "%s asks to join", asker->name);
    } else if (!hero_played_by(player)) {
        scene_set_banner(scene, join_request_is_possible(player) ? "Enter asks to join" : NULL,
                         "Watching %s%s.", owner->name, owner->present ? "" : ", who is away");
        scene->hint = "You are only watching.";
    }
}
