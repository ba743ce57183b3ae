#include "games/adventure/modules/companion.h"

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/walking.h"

enum { LEADER };
static const struct attribute attributes[] = {
    [LEADER] = {.name = "leader", .type = ATTRIBUTE_ENTITY}, {0}};

enum { JOINS, FOLLOWS, WAITS, CHATS, LOYAL, FOLLOWING };
static const struct event_type events[] = {
    [JOINS] = EVENT("joins", TO_ROOM,
                    "{thing} brightens at the sight of {actor}, and will follow from now on.",
                    .tone = TONE_GOOD, .sound = "collect"),
    [FOLLOWS] = EVENT("follows", TO_ONLOOKERS, "{thing} follows {actor} in.", .tone = TONE_FAINT,
                      .routine = true),
    [WAITS] = EVENT("waits", TO_ROOM, "{actor} {ask|asks} {thing} to wait here."),
    [CHATS] = EVENT("chats", TO_ACTOR, "{thing} says, \"Lead on. I am right behind you.\"",
                    .tone = TONE_SPEECH),
    [LOYAL] = EVENT("loyal", TO_ACTOR, "{thing} is following {target}."),
    [FOLLOWING] = EVENT("note_following", TO_ACTOR, "following"),
    {0},
};

static struct entity *companion_leader(const struct entity *self)
{
    struct entity *leader = sim_entity(self->sim, entity_get(self, LEADER));
    return leader && in_same_room(self, leader) ? leader : NULL;
}

static void set_leader(struct entity *self, const struct entity *leader)
{
    entity_set(self, LEADER, leader ? leader->id : 0);
}

static void dismissed(struct entity *self, struct entity *player)
{
    object_report(self, WAITS, player, 0);
}

static void followed(struct entity *self, struct entity *leader)
{
    object_report(self, FOLLOWS, leader, 0);
}

static void taken(struct entity *self, struct entity *player)
{
    object_report(self, JOINS, player, 0);
}

static void talk(struct entity *self, struct entity *player)
{
    struct entity *leader = companion_leader(self);
    if (leader)
        event_voice(self, leader == player ? CHATS : LOYAL,
                    (struct event){.actor = player, .target = leader, .thing = self});
    else
        action_do(&verb_take, player, self);
}

static const char *note(const struct entity *self)
{
    return companion_leader(self) ? self->kind->wordings[FOLLOWING] : NULL;
}

static const struct object_behaviour companion_behaviour = {
    .base =
        {
            .name = "companion",
            .category = CATEGORY_CHARACTER,
            .appearance = {.noun = "lost friend",
                           .description = "Tired, lost, and very glad to see you."},
            .attributes = attributes,
            .events = events,
            .note = note,
        },
    .traits = TRAIT_FOLLOWS | TRAIT_GOAL,
    .leader = companion_leader,
    .set_leader = set_leader,
    .followed = followed,
    .dismissed = dismissed,
    .talk = talk,
    .taken = taken,
};

static bool is_waiting(const struct entity *object)
{
    return object_is(object, &companion_behaviour) && !companion_leader(object);
}

static void after(const struct action *action)
{
    struct entity *player = action->actor;
    if (action->verb != &verb_go || !player->name)
        return;
    struct entity **waiting = objects_select(objects_beside(player), is_waiting);
    for (size_t i = 0; waiting && waiting[i]; i++)
        if (in_same_room(player, waiting[i]))
            action_do(&verb_take, player, waiting[i]);
    free(waiting);
}

const struct module companion_module = {
    .name = "companions",
    .behaviours = BEHAVIOURS(&companion_behaviour.base),
    .after = after,
};
