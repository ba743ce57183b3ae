/* On seeing a player, walks off to move the goal or to empty a vending machine. */
#include "games/adventure/carrying.h"
#include "games/adventure/characters/companion.h"
#include "games/adventure/round.h"
#include "games/adventure/student.h"
#include "games/adventure/things/vending.h"
#include "games/adventure/walking.h"

enum { HIDING_PLACES = 12 };

enum errand { LURKING, FETCHING, HIDING, SABOTAGING, RETURNING };

enum { ERRAND = STUDENT_ATTRIBUTE_COUNT, DESTINATION, POST, CALM_UNTIL };
static const struct attribute attributes[] = {
    STUDENT_ATTRIBUTES,
    [ERRAND] = {"errand", LURKING, LURKING, RETURNING},
    [DESTINATION] = {"destination", 0, 0, INT32_MAX},
    [POST] = {"post", 0, 0, INT32_MAX},
    [CALM_UNTIL] = {.name = "calm_until"},
    {0},
};

enum { MOVE_PERCENT = STUDENT_PARAMETER_COUNT, HAS_KEYS };
static const struct parameter parameters[] = {
    STUDENT_PARAMETERS(3, 10),
    [MOVE_PERCENT] = {"move_percent", 50, 0, 100, NULL},
    [HAS_KEYS] = {"has_keys", 1, 0, 1, NULL},
    {0},
};

enum {
    PLOTS_MOVE = STUDENT_EVENT_COUNT,
    PLOTS_SABOTAGE,
    GRABS,
    HIDES,
    EMPTIES,
    CAUGHT,
    HURRYING,
    LADEN
};
static const struct event_type events[] = {
    STUDENT_EVENTS("{actor} says, \"Missing? I know nothing about anyone missing. Who told you?\""),
    [PLOTS_MOVE] = EVENT(
        "plots_move", TO_ROOM,
        "{actor} spots {target} and hisses into a sleeve, \"They're on to us. I'm moving {text}.\"",
        .tone = TONE_WARNING),
    [PLOTS_SABOTAGE] = EVENT(
        "plots_sabotage", TO_ROOM,
        "{actor} spots {target} and smirks. \"Let's see how far they get on an empty stomach.\"",
        .tone = TONE_WARNING),
    [GRABS] = EVENT("grabs", TO_ROOM, "{actor} grabs {thing}! Quick, 'talk' some sense into them!",
                    .tone = TONE_WARNING),
    [HIDES] =
        EVENT("hides", TO_ROOM, "{actor} tucks {thing} into a corner, and whistles innocently."),
    [EMPTIES] =
        EVENT("empties", TO_ROOM,
              "{actor} thumps {thing} in just the right spot, and makes off with everything in it.",
              .tone = TONE_WARNING),
    [CAUGHT] =
        EVENT("caught", TO_ROOM, "Caught red-handed by {target}, {actor} lets go of {thing}.",
              .tone = TONE_GOOD),
    [HURRYING] = EVENT("note_hurrying", TO_ACTOR, "in a hurry"),
    [LADEN] = EVENT("note_laden", TO_ACTOR, "dragging a wriggling sack"),
    {0},
};

static struct entity *loot(const struct entity *self)
{
    const struct kind *goal = adventure_plan(self->sim)->goal;
    return goal ? carrying_find(self, goal) : NULL;
}

/* What the errand is after, if it is in that room. */
static struct entity *quarry_in(const struct entity *self, int32_t cell)
{
    const struct kind *goal = adventure_plan(self->sim)->goal;
    bool fetching = entity_get(self, ERRAND) == FETCHING;
    EACH_ENTITY (piece, area_cell(self->area, cell)->others)
        if (fetching ? piece->kind == goal && !carrying_keeper(piece) : vending_has_stock(piece))
            return piece;
    return NULL;
}

static bool errand_ends_at(void *context, int32_t cell)
{
    const struct entity *self = context;
    int64_t errand = entity_get(self, ERRAND);
    if (errand == FETCHING || errand == SABOTAGING)
        return quarry_in(self, cell);
    return cell == entity_get(self, errand == HIDING ? DESTINATION : POST);
}

/* The goal goes only through plain doors, so the round stays as winnable as it was dealt. */
static bool may_pass(void *context, int32_t cell, enum direction direction)
{
    struct entity *self = context;
    if (entity_get(self, ERRAND) == HIDING)
        return door_is_plain(self->sim, cell, direction);
    return entity_parameter(self, HAS_KEYS) || door_lets_through(self, cell, direction);
}

static int32_t find_errand_end(struct entity *self)
{
    struct search_terms terms = {.passable = may_pass,
                                 .wanted = errand_ends_at,
                                 .context = self,
                                 .most_cells = MOST_ROOMS_SEARCHED};
    return search_run(&self->sim->search, area_grid(self->area), self->cell, &terms);
}

static bool try_errand(struct entity *self, enum errand errand, struct entity *player)
{
    entity_set(self, ERRAND, errand);
    if (find_errand_end(self) == NO_CELL) {
        entity_set(self, ERRAND, LURKING);
        return false;
    }
    entity_set(self, POST, self->cell);
    if (errand == FETCHING)
        piece_voice_naming(self, PLOTS_MOVE, (struct event){.actor = self, .target = player},
                           adventure_plan(self->sim)->goal);
    else
        student_say(self, PLOTS_SABOTAGE, player, 0);
    return true;
}

static void calm_down(struct entity *self)
{
    entity_set(self, ERRAND, LURKING);
    entity_set(self, CALM_UNTIL,
               self->sim->tick + seconds(entity_parameter(self, STUDENT_REST_SECONDS)));
}

static void lurk(struct entity *self)
{
    struct entity *player = student_sees(self);
    if (!player || round_is_over(self->sim))
        return;
    if (self->sim->tick < entity_get(self, CALM_UNTIL)) {
        student_approach(self, NULL);
        return;
    }
    bool moves = random_chance(&self->sim->random, entity_parameter(self, MOVE_PERCENT));
    if (!try_errand(self, moves ? FETCHING : SABOTAGING, player) &&
        !try_errand(self, moves ? SABOTAGING : FETCHING, player))
        calm_down(self);
}

/* One of the further of the nearby rooms; this one only if there is no other. */
static int32_t pick_hiding_place(struct entity *self)
{
    struct sim *sim = self->sim;
    struct search_terms terms = {
        .passable = door_is_plain, .context = sim, .most_cells = HIDING_PLACES};
    search_run(&sim->search, area_grid(self->area), self->cell, &terms);
    int32_t count = sim->search.reached_count;
    int32_t pick = random_between(&sim->random, count / 2, count - 1);
    if (pick > 1 && sim->search.reached[pick] == adventure_plan(sim)->entrance)
        pick--;
    return sim->search.reached[pick];
}

static void act_on(struct entity *self, int index, struct entity *piece, struct entity *player)
{
    event_voice(self, index, (struct event){.actor = self, .target = player, .thing = piece});
}

static void give_up_loot(struct entity *self, int index, struct entity *player)
{
    struct entity *goal = loot(self);
    if (goal) {
        carrying_release(goal);
        act_on(self, index, goal, player);
    }
    entity_set(self, ERRAND, RETURNING);
}

static void finish_errand(struct entity *self)
{
    int64_t errand = entity_get(self, ERRAND);
    struct entity *quarry = quarry_in(self, self->cell);
    if (errand == RETURNING) {
        calm_down(self);
    } else if (errand == HIDING || !quarry) {
        give_up_loot(self, HIDES, NULL);
    } else if (errand == FETCHING) {
        carrying_claim(self, quarry);
        act_on(self, GRABS, quarry, NULL);
        entity_set(self, DESTINATION, pick_hiding_place(self));
        entity_set(self, ERRAND, HIDING);
    } else {
        vending_empty(quarry);
        act_on(self, EMPTIES, quarry, NULL);
        entity_set(self, ERRAND, RETURNING);
    }
}

static void think(struct entity *self)
{
    student_keep_time(self);
    if (entity_get(self, ERRAND) == LURKING) {
        lurk(self);
        return;
    }
    int32_t from = self->cell;
    int32_t end = find_errand_end(self);
    if (end == NO_CELL || end == from) {
        finish_errand(self);
        return;
    }
    enum direction direction = search_first_step(&self->sim->search, end);
    walk_through(self, direction);
    companions_follow(self, from, direction);
}

static void talk(struct entity *self, struct entity *player)
{
    if (loot(self))
        give_up_loot(self, CAUGHT, player);
    else
        student_say(self, STUDENT_RESTING, player, 0);
}

static const char *note(const struct entity *self)
{
    int64_t errand = entity_get(self, ERRAND);
    if (errand == LURKING || errand == RETURNING)
        return NULL;
    return self->kind->wordings[errand == HIDING ? LADEN : HURRYING];
}

const struct piece_behaviour nefarious_behaviour = {
    .base =
        {
            .name = "nefarious",
            .category = CATEGORY_CHARACTER,
            .verbs = "talk",
            .appearance =
                {.noun = "nefarious student",
                 .description =
                     "Collar up, hat down, pockets jingling with keys. Someone worth following."},
            .attributes = attributes,
            .parameters = parameters,
            .events = events,
            .spawn = student_keep_time,
            .think = think,
            .note = note,
            .fault = piece_room_fault,
        },
    .talk = talk,
    .accepted = student_borrow_phone,
};
