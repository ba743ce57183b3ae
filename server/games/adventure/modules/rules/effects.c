#include "games/adventure/modules/rules/effects.h"

#include "games/adventure/core/holding.h"
#include "games/adventure/core/outfit.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/winning.h"
#include "games/adventure/modules/rules/flags.h"
#include "games/adventure/modules/rules/state.h"

/* However many a rule makes, a room's floor takes only so many of a kind. */
enum { MOST_ALIKE_LYING = 20 };

enum { HAS_WON };
const struct extension rules_player_extension = {
    .categories = 1 << CATEGORY_PLAYER,
    .attributes = (const struct attribute[]){[HAS_WON] = NUMBER_ATTRIBUTE("has_won", 0, 0, 1), {0}},
};

enum { EFFECTS_ID, NEXT_EFFECT, THING };
static const struct attribute scene_attributes[] = {
    [EFFECTS_ID] = NUMBER_ATTRIBUTE("effects", 0, 0, UINT32_MAX),
    [NEXT_EFFECT] = NUMBER_ATTRIBUTE("next", 0, 0, MOST_EFFECTS),
    [THING] = {.name = "thing", .type = ATTRIBUTE_ENTITY},
    {0},
};

static void speak(struct entity *player, enum audience audience, const char *wording,
                  struct entity *thing)
{
    static const struct event_type types[] = {
        [TO_ACTOR] = {.name = "told", .audience = TO_ACTOR},
        [TO_ONLOOKERS] = {.name = "seen", .audience = TO_ONLOOKERS},
        [TO_EVERYONE] = {.name = "heard", .audience = TO_EVERYONE},
    };
    event_emit(player->sim,
               (struct event){
                   .type = &types[audience], .wording = wording, .actor = player, .thing = thing});
}

void effects_tell(struct entity *player, const char *wording, struct entity *thing)
{
    speak(player, TO_ACTOR, wording, thing);
}

static int64_t count_lying(struct sim *sim, int32_t room, const struct kind *kind)
{
    int64_t count = 0;
    EACH_WITHIN (object, objects_in(sim, room))
        count += object->kind == kind && !holding_player(object);
    return count;
}

/* What cannot be carried, or carried any more, is left at the player's feet. */
static void give(struct entity *player, const struct kind *kind)
{
    bool follows = kind_has(kind, TRAIT_FOLLOWS);
    bool is_portable = kind->behaviour->category == CATEGORY_THING && !kind_is_fixed(kind);
    bool fits = holding_has_room(player) ||
                (kind_is_essential(player->sim, kind) && !holding_find(player, kind));
    if (is_portable && fits) {
        outfit_give(entity_spawn_held(kind, player), NULL);
    } else if (count_lying(player->sim, player->cell, kind) < MOST_ALIKE_LYING &&
               (!follows || holding_count(player, kind) < MOST_ALIKE_LYING)) {
        struct entity *object = entity_spawn(player->sim, kind, player->area, player->cell);
        outfit_give(object, NULL);
        if (follows)
            holding_claim(player, object);
    }
}

void effects_consume(struct entity *object, struct entity *player)
{
    EACH_MODULE (module, object->sim, consumed)
        if (player)
            module->consumed(object, player);
    while (object->contents) {
        if (object->holder)
            entity_hand_to(object->contents, object->holder);
        else
            holding_release(object->contents);
    }
    entity_destroy(object);
}

static struct entity *first_lying(const struct entity *player, const struct kind *kind)
{
    EACH_WITHIN (object, objects_beside(player))
        if (object->kind == kind && !holding_player(object))
            return object;
    return NULL;
}

static void change_objects(const struct effect *effect, struct entity *player)
{
    struct sim *sim = player->sim;
    int32_t room = effect->room == NO_ROOM ? player->cell : effect->room;
    for (int64_t i = 0; i < effect->number; i++) {
        struct entity *object = NULL;
        if (effect->type == EFFECT_GIVE)
            give(player, effect->kind);
        else if (effect->type == EFFECT_TAKE)
            object = holding_find(player, effect->kind);
        else if (effect->type == EFFECT_REMOVE)
            object = first_lying(player, effect->kind);
        else if (count_lying(sim, room, effect->kind) < effect->number)
            outfit_give(entity_spawn(sim, effect->kind, sim->home, room), NULL);
        if (object)
            effects_consume(object, player);
    }
}

/* The same deed can often be done again, so only the first win scores. */
void rules_win(struct entity *player, const char *text, struct entity *thing)
{
    if (text)
        effects_tell(player, text, thing);
    if (play_is_paused(player->sim))
        return;
    if (rules_has_won(player)) {
        rules_say(player, SAY_WINS_AGAIN, (struct event){0});
        return;
    }
    extension_set(player, &rules_player_extension, HAS_WON, true);
    winning_declare(player);
}

bool rules_has_won(const struct entity *player)
{
    return extension_get(player, &rules_player_extension, HAS_WON);
}

void rules_forget_win(struct entity *player)
{
    extension_set(player, &rules_player_extension, HAS_WON, false);
}

static void apply(const struct effects *effects, size_t index, struct entity *player,
                  struct entity *thing)
{
    const struct effect *effect = &effects->all[index];
    switch (effect->type) {
    case EFFECT_TELL:
        speak(player, TO_ACTOR, effect->text, thing);
        break;
    case EFFECT_OTHERS:
        speak(player, TO_ONLOOKERS, effect->text, thing);
        break;
    case EFFECT_EVERYONE:
        speak(player, TO_EVERYONE, effect->text, thing);
        break;
    case EFFECT_SET:
        flag_set(effect->flag, player, effect->number);
        break;
    case EFFECT_ADD:
        flag_set(effect->flag, player, flag_value(effect->flag, player) + effect->number);
        break;
    case EFFECT_MOVE:
        action_perform((struct action){.verb = &verb_transport,
                                       .actor = player,
                                       .destination = effect->room,
                                       .is_announced = index && effect[-1].type == EFFECT_OTHERS});
        break;
    case EFFECT_EXPERIENCE:
    case EFFECT_COINS:
    case EFFECT_HEAL:
    case EFFECT_HURT:
        EACH_MODULE (module, player->sim, affect)
            if (module->effects >> effect->type & 1)
                module->affect(player, effect);
        break;
    case EFFECT_WIN:
        rules_win(player, effect->text, thing);
        break;
    default:
        change_objects(effect, player);
    }
}

static bool call(const char *name, struct entity *player, struct entity *thing)
{
    EACH_MODULE (module, player->sim, call)
        return module->call(name, player, thing);
    return false;
}

bool is_scene(const struct entity *entity)
{
    return entity->kind->behaviour == &scene_behaviour;
}

/* NULL if an edit of the world has taken them away, or has moved their `wait`. */
static const struct effects *effects_of(const struct entity *scene)
{
    const struct rulebook *rulebook = rulebook_of(scene->sim);
    size_t next = (size_t)entity_get(scene, NEXT_EFFECT);
    for (size_t i = 0; i < rulebook->rule_count + rulebook->quest_count; i++) {
        const struct effects *effects = i < rulebook->rule_count
                                            ? &rulebook->rules[i].effects
                                            : &rulebook->quests[i - rulebook->rule_count].reward;
        if (effects->id == entity_get(scene, EFFECTS_ID) && next && next <= effects->count &&
            effects->all[next - 1].type == EFFECT_WAIT)
            return effects;
    }
    return NULL;
}

static size_t count_scenes(const struct entity *player)
{
    size_t count = 0;
    EACH_ENTITY (held, player->contents)
        count += is_scene(held);
    return count;
}

/* With too many scenes under way, a new one does not wait. */
static void run_from(const struct effects *effects, size_t next, struct entity *player,
                     struct entity *thing)
{
    action_begin_group(player->sim);
    while (next < effects->count && zone_reaches(effects->zone, player)) {
        const struct effect *effect = &effects->all[next++];
        if (effect->type == EFFECT_CALL) {
            if (!call(effect->text, player, thing))
                break;
        } else if (effect->type != EFFECT_WAIT) {
            apply(effects, next - 1, player, thing);
        } else if (count_scenes(player) < MOST_SCENES) {
            struct entity *scene =
                entity_spawn_held(world_kind(player->sim->world, scene_behaviour.name), player);
            entity_set(scene, EFFECTS_ID, effects->id);
            entity_set(scene, NEXT_EFFECT, (int64_t)next);
            entity_set(scene, THING, thing ? thing->id : 0);
            entity_think_in(scene, seconds(effect->number));
            break;
        }
    }
    action_end_group(player);
}

void effects_run(const struct effects *effects, struct entity *player, struct entity *thing)
{
    run_from(effects, 0, player, thing);
}

static bool changes_world(const struct effect *effect)
{
    return effect->flag && !effect->flag->of_player;
}

/* A scene waits for a player who is away, unless others are waiting on what it does to the world.
 */
static bool should_wait(const struct entity *scene, const struct effects *effects)
{
    for (size_t i = (size_t)entity_get(scene, NEXT_EFFECT); i < effects->count; i++)
        if (changes_world(&effects->all[i]))
            return false;
    return !scene->holder->present;
}

static void go_on(struct entity *scene)
{
    struct entity *player = scene->holder;
    const struct effects *effects =
        player && player->name && player->area ? effects_of(scene) : NULL;
    if (effects && should_wait(scene, effects))
        return;
    entity_destroy(scene);
    if (effects)
        run_from(effects, (size_t)entity_get(scene, NEXT_EFFECT), player,
                 sim_entity(player->sim, entity_get(scene, THING)));
}

bool scenes_hurry(struct entity *player)
{
    struct entity *first = NULL;
    EACH_ENTITY (held, player->contents)
        if (is_scene(held) && (!first || held->due < first->due))
            first = held;
    if (first)
        go_on(first);
    return first;
}

void scenes_resume(struct entity *player)
{
    EACH_ENTITY (held, player->contents)
        if (is_scene(held) && !held->due)
            entity_think_in(held, seconds(1));
}

void scenes_end(struct entity *player)
{
    for (struct entity *scene; (scene = object_first(player->contents, is_scene));) {
        const struct effects *effects = effects_of(scene);
        entity_destroy(scene);
        for (size_t i = (size_t)entity_get(scene, NEXT_EFFECT); effects && i < effects->count; i++)
            if (changes_world(&effects->all[i]))
                apply(effects, i, player, NULL);
    }
}

const struct behaviour scene_behaviour = {
    .name = "waiting scene", .attributes = scene_attributes, .think = go_on};
