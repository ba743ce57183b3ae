/* What the adventure's characters and things can do, beyond what every entity can. */
#pragma once

#include "games/adventure/piece_list.h"
#include "games/adventure/plan/plan.h"
#include "sim/sim.h"

/* An entry in a behaviour's `events`. The wording may be followed by more fields. */
#define EVENT(key, who, ...)                                                                       \
    {                                                                                              \
        .name = (key), .audience = (who), .wording = __VA_ARGS__                                   \
    }

enum { MOST_SECONDS = 1000000, MOST_PRICE = 1000000 };

struct offer;
typedef void reaction(struct entity *self, struct entity *player);

/* Every hook is optional. */
struct piece_behaviour {
    struct behaviour base;
    bool fixed; /* it cannot be carried */

    /* Each answers the command of its name. */
    reaction *examine, *talk, *use, *open, *buy, *eat;

    /* Things. */
    reaction *taken;                            /* the player now holds it */
    int64_t (*harm)(const struct entity *self); /* health that it costs its holder each pulse */
    bool (*suspect)(const struct entity *self); /* it will do harm once used */
    int64_t (*worth)(const struct entity *self);

    /* Characters. */
    reaction *gift_eaten; /* the player is eating what this character gave away */
    void (*accepted)(struct entity *self, struct entity *player, const struct offer *offer);
    void (*answered)(struct entity *self, struct entity *player, const struct offer *offer,
                     const char *answer);
    /* What it would pay for the thing; 0 if it does not want it. */
    int64_t (*bid)(const struct entity *self, const struct entity *thing);
};

#define DECLARE_PIECE(name) extern const struct piece_behaviour name;
EACH_PIECE(DECLARE_PIECE)

/* Never NULL: a player, or an entity of another game, has hooks that are all empty. */
const struct piece_behaviour *hooks_of(const struct entity *entity);

static inline bool piece_is(const struct entity *entity, const struct piece_behaviour *behaviour)
{
    return entity->kind->behaviour == &behaviour->base;
}

static inline const struct kind *piece_kind_parameter(const struct entity *self, int parameter)
{
    return self->kind->parameters[parameter].kind;
}

static inline const struct plan *adventure_plan(const struct sim *sim)
{
    return plan_of(sim->world->stages[0]);
}

static inline const char *room_name(const struct sim *sim, int32_t cell)
{
    return sim->world->stages[0]->room_names[cell];
}

/* The characters and things in the room of someone who is in one. */
static inline struct entity *pieces_beside(const struct entity *entity)
{
    return area_cell(entity->area, entity->cell)->others;
}

static inline bool in_same_room(const struct entity *one, const struct entity *other)
{
    return one->area && one->area == other->area && one->cell == other->cell;
}

static inline int64_t seconds(int64_t count)
{
    return count * TICKS_PER_SECOND;
}

/* The first of that kind in a room's or a holder's list, or NULL. */
struct entity *piece_find(struct entity *list, const struct kind *kind);
/* Event `index` of the piece, with the player as actor and the piece as thing. */
void piece_report(struct entity *self, int index, struct entity *player, int64_t amount);
/* Emits the event with "the brass key", or whatever names `kind`, as its text. */
void piece_voice_naming(const struct entity *speaker, int index, struct event event,
                        const struct kind *kind);
/* The `fault` hook of whatever must stand in one of the adventure's rooms. */
const char *piece_room_fault(const struct entity *self);
