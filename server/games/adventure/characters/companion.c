#include "games/adventure/characters/companion.h"

#include "games/adventure/carrying.h"
#include "games/adventure/round.h"

enum { LEADER };
static const struct attribute attributes[] = {[LEADER] = {.name = "leader"}, {0}};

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

struct entity *companion_leader(const struct entity *self)
{
    struct entity *leader = sim_entity(self->sim, entity_get(self, LEADER));
    return leader && in_same_room(self, leader) ? leader : NULL;
}

void companion_set_leader(struct entity *self, const struct entity *leader)
{
    entity_set(self, LEADER, leader ? leader->id : 0);
}

void companion_say_farewell(struct entity *self, struct entity *player)
{
    piece_report(self, WAITS, player, 0);
}

/* Spares every step in a world without companions from looking through two rooms. */
static struct entity *candidates(const struct entity *area, int32_t cell)
{
    return entity_get(area, ROUND_HAS_COMPANIONS) ? area_cell(area, cell)->others : NULL;
}

void companions_follow(struct entity *walker, int32_t from, enum direction direction)
{
    EACH_ENTITY (piece, candidates(walker->area, from)) {
        if (!piece_is(piece, &companion_behaviour) || entity_get(piece, LEADER) != walker->id)
            continue;
        entity_move(piece, walker->area, walker->cell);
        event_voice(piece, FOLLOWS,
                    (struct event){.actor = walker, .thing = piece, .direction = direction});
    }
}

void companions_greet(struct entity *player)
{
    EACH_ENTITY (piece, candidates(player->area, player->cell))
        if (piece_is(piece, &companion_behaviour) && !companion_leader(piece))
            carrying_take(player, piece);
}

static void spawn(struct entity *self)
{
    entity_set(self->sim->home, ROUND_HAS_COMPANIONS, true);
}

static void taken(struct entity *self, struct entity *player)
{
    piece_report(self, JOINS, player, 0);
}

static void talk(struct entity *self, struct entity *player)
{
    struct entity *leader = companion_leader(self);
    if (leader)
        event_voice(self, leader == player ? CHATS : LOYAL,
                    (struct event){.actor = player, .target = leader, .thing = self});
    else
        carrying_take(player, self);
}

static const char *note(const struct entity *self)
{
    return companion_leader(self) ? self->kind->wordings[FOLLOWING] : NULL;
}

const struct piece_behaviour companion_behaviour = {
    .base =
        {
            .name = "companion",
            .category = CATEGORY_CHARACTER,
            .verbs = "talk",
            .appearance = {.noun = "lost friend",
                           .description = "Tired, lost, and very glad to see you."},
            .attributes = attributes,
            .events = events,
            .spawn = spawn,
            .note = note,
            .fault = piece_room_fault,
        },
    .talk = talk,
    .taken = taken,
};
