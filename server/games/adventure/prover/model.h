/* A world as the prover sees it: only what bears on winning, with rooms that lead freely to each
 * other taken together. */
#pragma once

#include "games/adventure/core/traits.h"
#include "games/adventure/prover/prover.h"

enum { NONE = -1, MANY = -2 };
enum { LESS, MORE };
enum { MOST_ITEMS = 4000, MOST_ITEMS_OF_A_KIND = 250 };

/* Why something is not known for sure. */
enum doubt {
    DOUBT_CHANCE = 1 << 0,
    DOUBT_TIMER = 1 << 1,
    DOUBT_LASTS = 1 << 2,
    DOUBT_ROAMING = 1 << 3,
    DOUBT_PLAYERS = 1 << 4,
    DOUBT_SCENE = 1 << 5,
    DOUBT_RETURNS = 1 << 6,
    DOUBT_AMOUNT = 1 << 7,
    DOUBT_WHICH = 1 << 8,
    DOUBT_BUILT_IN = 1 << 9,
    DOUBT_ENDLESS = 1 << 10,
    DOUBT_SIZE = 1 << 11,
};

/* What may be done to a variable. */
enum write {
    WRITE_SET = 1 << 0,
    WRITE_CLEAR = 1 << 1,
    WRITE_NUMBER = 1 << 2,
    WRITE_ADD = 1 << 3,
    WRITE_SUBTRACT = 1 << 4,
    WRITE_GIVE = 1 << 5,
    WRITE_TAKE = 1 << 6,
    WRITE_TAKE_ANY = 1 << 7, /* with no `has` to see that there is one to take */
    WRITE_PLACE = 1 << 8,
    WRITE_REMOVE = 1 << 9,
};

/* A flag, a kind of object, or whether a door has been unlocked. */
struct quantity {
    const struct flag *flag;
    const struct kind *kind;
    bool tracked;
    /* By LESS and MORE: the one routine that could gain by that, or NONE, or MANY. */
    int32_t wanted[2];
    unsigned writes;
    int32_t writer;  /* the one routine that writes it, or NONE, or MANY */
    int32_t highest; /* the greatest number that it is compared with */
    int32_t spent;   /* by all the effects that lower it, once each */

    /* For a tracked flag that lasts: a variable that counts down the commands until it may have run
     * out. Otherwise NONE. */
    int32_t countdown;

    /* For a kind. */
    int32_t placed;      /* how many there are to start with */
    int32_t last_object; /* the last of those among the problem's objects, or NONE */
    int32_t made;        /* by all the effects that give or place it, once each */
    int32_t maker;       /* as `writer`, for the effects `give` and `place` */
    int32_t placer;      /* as `writer`, for the effect `place` */
    bool portable, is_light, is_asked_here, is_asked_worn;
    bool is_sought;  /* a rule that does more than take things away needs it near */
    bool follows;    /* it walks after whoever leaves its room */
    bool own_copy;   /* taking one leaves another */
    bool comes_back; /* in time, to where it was taken from */
    bool is_edible;
    /* A built-in kind may hand it out, or use it up, in a way that the prover does not follow. A
     * sure win does without that, and a hopeful one takes it to be wherever suits. */
    bool is_unaccounted;
    unsigned unplaced; /* as `enum doubt`: why there is never any telling where it is */
};

/* A rule or a quest: conditions, and the effects that follow when they hold. */
struct routine {
    const struct rule *rule; /* one of these two */
    const struct quest *quest;
    const struct effects *effects;
    const struct condition *clash; /* one that never holds along with the rest, or NULL */
    bool active;                   /* it has some bearing on what is tracked */
    bool helps;                    /* running it may bring a win closer */
    bool harmless; /* running it now is never worse than running it later, or not at all */
};

enum deed_verb {
    DEED_WORDS,
    DEED_ENTER,
    DEED_GO,
    DEED_TAKE,
    DEED_DROP,
    DEED_PUT,
    DEED_GIVE,
    DEED_WEAR,
    DEED_TAKE_OFF,
    DEED_OPEN,
    DEED_CLOSE,
    DEED_LOCK,
    DEED_UNLOCK,
    DEED_LOOK,
    DEED_READ,
    DEED_TALK,
    DEED_USE,
    DEED_EAT,
    DEED_WAIT,
    DEED_LEAVE,
    DEED_OTHER,
    /* These happen to a player. */
    DEED_TIMER,
    DEED_EXPIRY,
    DEED_SCENE,
    DEED_QUESTS,
};

/* One of a rule's phrases. */
struct trigger_phrase {
    const struct phrase *phrase;
    int32_t routine;
    enum deed_verb verb;
    uint32_t key; /* the same for any two that one deed could set off */
    /* The rooms that have scenery or a door that it names. */
    int32_t *scenery_rooms;
    size_t scenery_room_count;
    /* Either of these keeps it from ever setting its rule off. */
    const struct rule *shadow; /* that always runs in its place, or NULL */
    bool is_refused_gift;      /* it comes after a gift that only a `when` rule could accept */
};

static inline bool trigger_is_futile(const struct trigger_phrase *trigger)
{
    return trigger->shadow || trigger->is_refused_gift;
}

/* A room where something can happen, or one that stands for the rest of its region. */
struct site {
    int32_t room, region;
};

/* An exit that joins two regions, or that is not always open and uneventful. */
struct edge {
    const struct exit *exit;
    int32_t from, to; /* regions */
    bool eventful;    /* taking it may do more than move the player */
};

enum { NAME_MATCHES = 8192 };

struct name_match {
    const char *words;
    const void *subject;
    bool fits;
};

struct model {
    const struct problem *problem;
    const struct rooms *rooms;
    const struct plan *plan;
    const struct rulebook *rulebook; /* never NULL */
    int64_t effort;                  /* what is left */
    unsigned gaps; /* as `enum doubt`: why a search that finds no win would prove nothing */

    struct quantity *variables; /* flags by their index, kinds, locks, countdowns */
    int32_t variable_count;
    int32_t *locks;           /* for each door: its variable, or NONE */
    struct routine *routines; /* rules, then quests */
    int32_t routine_count;
    struct trigger_phrase *triggers; /* in order; in the end only those of active rules */
    size_t trigger_count;
    bool has_timers, has_countdowns, has_quests, has_followers, puts_matter, opens_matter, has_win;

    /* In a region, every room leads to every other by exits that are always open and uneventful. */
    int32_t *region_of, *site_of; /* by room; NONE for a room that is no site */
    int32_t *edge_of;             /* by exit, or NONE */
    struct site *sites;
    struct edge *edges;                /* by the region that they lead from */
    int32_t *first_edge;               /* by region, and one more */
    int32_t *edges_in, *first_edge_in; /* indexes into `edges`, by the region that they lead to */
    int32_t region_count, site_count, edge_count;

    int64_t scenery_effort; /* private: what is left for finding the scenery that rules name */
    struct name_match *name_matches; /* private: a cache */
    int32_t *kind_variables;         /* private: for each kind 0, or 1 + its variable */
    int32_t *earlier_object; /* private: for each object the one of its kind before it, or NONE */
};

/* With `whole`, every rule is active whether or not it bears on winning. */
void model_start(struct model *model, const struct problem *problem, bool whole);
void model_free(struct model *model);
/* The first half of model_start(), which leaves out the map. */
void model_read(struct model *model, const struct problem *problem, bool whole);

/* Parts of model_start(). */
void model_weigh(struct model *model, bool whole);
void model_find_shadows(struct model *model);
void model_map(struct model *model);

/* What each part of setting a model up may spend, before it settles for a coarser one. */
static inline int64_t model_setup_effort(const struct model *model)
{
    return PROOF_BRIEF_EFFORT / 5 + model->problem->effort / 16;
}

/* NONE for NULL, or for a kind that the world makes no use of. */
int32_t model_kind(const struct model *model, const struct kind *kind);
/* What a condition or an effect is about, or NONE. */
int32_t model_subject(const struct model *model, const struct flag *flag, const struct kind *kind);

/* Adds a routine, or MANY, to a record of which one it is: NONE, that one, or MANY. */
static inline void model_note_routine(int32_t *record, int32_t routine)
{
    *record = *record == NONE || *record == routine ? routine : MANY;
}

static inline bool model_tracks(const struct model *model, const struct kind *kind)
{
    int32_t variable = model_kind(model, kind);
    return variable != NONE && model->variables[variable].tracked;
}

/* Does the model hold all that could happen, so that whatever is beyond a bound is impossible? A
 * bound takes every one of several things, so not knowing which is meant does not count. */
static inline bool model_bound_is_sound(const struct model *model)
{
    return !(model->gaps & ~(unsigned)DOUBT_WHICH);
}

/* Could a player be better off without it, or with it in one place than another? */
static inline bool variable_is_delicate(const struct quantity *variable)
{
    return variable->wanted[LESS] != NONE;
}

static inline bool variable_is_wanted(const struct quantity *variable)
{
    return variable->wanted[LESS] != NONE || variable->wanted[MORE] != NONE;
}

/* More than this is no use, unless the same effects run again and again. */
static inline int64_t variable_enough(const struct quantity *variable)
{
    return (int64_t)variable->highest + variable->spent;
}

static inline bool exit_starts_locked(const struct rooms *rooms, const struct exit *exit)
{
    const struct door *door = exit_door(rooms, exit);
    return door && door->key && (!door->noun || door->start == DOOR_LOCKED);
}

static inline bool effects_include(const struct effects *effects, enum effect_type type)
{
    for (size_t i = 0; i < effects->count; i++)
        if (effects->all[i].type == type)
            return true;
    return false;
}

/* The proof leaves out what is in a private zone. */
static inline bool effects_are_private(const struct rooms *rooms, const struct effects *effects)
{
    return rooms->zones[effects->zone].is_private;
}

static inline bool effects_win(const struct rooms *rooms, const struct effects *effects)
{
    return effects_include(effects, EFFECT_WIN) && !effects_are_private(rooms, effects);
}

/* A `when` rule for a single room, whose effects therefore start in that room. */
static inline bool routine_has_one_room(const struct routine *routine)
{
    const struct rule *rule = routine->rule;
    return rule && rule->trigger == TRIGGER_WHEN && rule->room_count == 1;
}

/* For an effect on a flag or a kind: can it leave LESS, or MORE? */
bool effect_moves(const struct effect *effect, int direction);
/* A routine's lists of conditions, from 0 until it returns NULL. */
const struct conditions *routine_conditions(const struct routine *routine, size_t index);
/* Has it a condition of that type? `conditions` may be NULL. */
bool conditions_include(const struct conditions *conditions, enum condition_type type);
bool routine_asks(const struct routine *routine, enum condition_type type);
/* Does one start in the room, or have it among its own? False if a rule may take it away. */
bool model_frequents(const struct model *model, const struct kind *kind, int32_t room);
/* Could a character who roams be in the room? */
bool model_may_roam_to(const struct model *model, const struct kind *kind, int32_t room);
