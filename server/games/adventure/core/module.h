/* A module is a part of the adventure that a world turns on. Modules stand on the core and on each
 * other; the core reaches them only through these hooks, in the order of the plan's list. */
#pragma once

#include "games/adventure/core/object.h"

struct action;
struct effect;

/* Another default for one of the words of the area or the player, where this module is on. */
struct rewording {
    const char *word, *wording;
    const struct module *with; /* if set, only where that is on too */
};

/* A number of the player's that conditions may compare. */
struct player_number {
    const char *word, *attribute;
};

/* Every part but the name is optional. Lists end with NULL, or with an entry whose first is. */
struct module {
    const char *name;
    const struct behaviour *const *behaviours;
    const struct extension *const *extensions;
    const struct module *const *requires;
    const struct rewording *rewordings;
    bool knows_scenery;   /* else `instead` is not asked about an action that names any */
    bool shares_wins;     /* a win ends the game for everyone */
    bool is_opt_in;       /* even a room file does not have it unless its manifest asks */
    bool is_beyond_proof; /* the prover has no twin for what it does */

    /* What it adds to the language of rules: the names of verbs, with spaces between; numbers; and
     * effects, as bits of `enum effect_type`, which `affect` carries out. */
    const char *verbs;
    const struct player_number *numbers;
    unsigned effects;
    void (*affect)(struct entity *player, const struct effect *effect);

    bool (*is_used_by)(const struct kind *kind); /* besides those of its own behaviours */
    /* For the checker: why the kind is unlikely to be as its builder meant; or NULL. It is asked
     * once with NO_ROOM, and again for each room that starts with one. */
    const char *(*find_slip)(const struct kind *kind, const struct rooms *rooms, int32_t room);
    void (*adapt)(struct world *world, struct plan *plan); /* it has been turned on */

    /* The three places in an action: see action.h. */
    bool (*instead)(const struct action *action);
    bool (*allows)(const struct action *action);
    void (*after)(const struct action *action);
    /* Is offered an action's `text` before it is taken for the name of an entity. True if the text
     * names something of the module's own, and the action has been dealt with. */
    bool (*understands)(const struct action *action);
    /* Adds to what a client may offer: see `actions` in `struct rules`. */
    void (*offer_actions)(const struct entity *player, const struct entity *subject,
                          struct choices *actions);
    void (*offer_questions)(const struct entity *player, struct questions *questions);
    /* Would a player mind if one of the kind appeared beside them? */
    bool (*would_disturb)(const struct kind *kind);
    /* What, in the room that they have just come into, should end a player's longer walk; or NULL.
     */
    struct entity *(*stops_for)(const struct entity *player);
    /* Who, in the player's room, must be dealt with before anyone else there; or NULL. */
    struct entity *(*opponent)(const struct entity *player);
    /* True if a bare lock will let the walker by though they lack its key. */
    bool (*lets_through)(const struct entity *walker, const struct exit *exit);

    void (*start)(struct sim *sim);  /* a new game */
    void (*renew)(struct sim *sim);  /* a new round, before anything is dealt */
    void (*think)(struct sim *sim);  /* the area's timer is due */
    void (*resume)(struct sim *sim); /* play goes on after a break: a start-up or a restore */

    void (*join)(struct entity *player);     /* is starting out: a newcomer, or in a new round */
    void (*refresh)(struct entity *player);  /* likewise, but not when the module is turned on */
    void (*reset)(struct entity *player);    /* is about to be put back at the entrance */
    void (*arrive)(struct entity *player);   /* has logged in, and is about to be shown the room */
    void (*catch_up)(struct entity *player); /* has arrived, or the game has been replaced */
    void (*enter)(struct entity *player);    /* has come into a room, and is about to be shown it */
    void (*pulse)(struct entity *player);    /* every PULSE_SECONDS that they spend in the rooms */
    void (*status)(struct entity *player);
    bool (*mission)(struct entity *player); /* true if it has told them what to do */
    bool (*hint)(struct entity *player);    /* likewise, for something that has just come up */
    int64_t (*points)(const struct entity *player);
    void (*won)(struct entity *player);
    void (*rewarded)(struct entity *player); /* has been told their score, as winner or helper */
    void (*cabinet_won)(struct entity *player, const struct stage *stage);

    void (*depart)(struct entity *player); /* is about to be absent */
    void (*remove)(struct entity *player); /* is about to be gone for good */
    /* A rule is about to destroy the object, for this player. */
    void (*consumed)(struct entity *object, struct entity *player);
    void (*abandoned)(struct entity *object); /* its keeper has had to let go of it */
    /* A rule's `call`. False if that failed, so that the rule goes no further. */
    bool (*call)(const char *name, struct entity *player, struct entity *thing);
    bool (*is_paused)(const struct sim *sim); /* nothing should trouble the players just now */
};

enum { PULSE_SECONDS = 6 };

// NOLINTBEGIN(bugprone-macro-parentheses)
/* Walks the modules that are on and that have the hook. */
#define EACH_MODULE(name, sim, hook)                                                               \
    for (const struct module *const *name##_at = adventure_plan(sim)->modules, *name;              \
         (name = *name##_at); name##_at++)                                                         \
        if (name->hook)
/* The same but quicker, for the hooks that the plan has lists of. */
#define EACH_MODULE_WITH(name, sim, hook)                                                          \
    for (const struct module *const *name##_at = adventure_plan(sim)->with.hook, *name;            \
         (name = *name##_at); name##_at++)
// NOLINTEND(bugprone-macro-parentheses)

#define BEHAVIOURS(...) ((const struct behaviour *const[]){__VA_ARGS__, NULL})
#define EXTENSIONS(...) ((const struct extension *const[]){__VA_ARGS__, NULL})
#define MODULES(...) ((const struct module *const[]){__VA_ARGS__, NULL})

static inline bool plan_uses(const struct plan *plan, const struct module *module)
{
    const struct module *const *each = plan->modules;
    while (*each && *each != module)
        each++;
    return *each;
}

static inline bool module_is_on(const struct sim *sim, const struct module *module)
{
    return plan_uses(adventure_plan(sim), module);
}

static inline bool play_is_paused(const struct sim *sim)
{
    EACH_MODULE (module, sim, is_paused)
        if (module->is_paused(sim))
            return true;
    return false;
}

/* An extension's attributes, parameters and events, by their indexes in its own lists. */

static inline int extension_attribute(const struct entity *entity,
                                      const struct extension *extension, int index)
{
    return entity_extension(entity, extension)->attribute + index;
}

static inline int64_t extension_get(const struct entity *entity, const struct extension *extension,
                                    int index)
{
    return entity_get(entity, extension_attribute(entity, extension, index));
}

static inline void extension_set(struct entity *entity, const struct extension *extension,
                                 int index, int64_t value)
{
    entity_set(entity, extension_attribute(entity, extension, index), value);
}

static inline void extension_add(struct entity *entity, const struct extension *extension,
                                 int index, int64_t amount)
{
    entity_add(entity, extension_attribute(entity, extension, index), amount);
}

static inline int64_t extension_parameter(const struct entity *entity,
                                          const struct extension *extension, int index)
{
    return entity_parameter(entity, entity_extension(entity, extension)->parameter + index);
}

static inline struct event extension_event(const struct entity *speaker,
                                           const struct extension *extension, int index,
                                           struct event event)
{
    return event_spoken_by(speaker, entity_extension(speaker, extension)->event + index, event);
}

static inline void extension_voice(const struct entity *speaker, const struct extension *extension,
                                   int index, struct event event)
{
    event_emit(speaker->sim, extension_event(speaker, extension, index, event));
}
