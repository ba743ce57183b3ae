/* The lines of a scenario; docs/scenarios.md lists them. */
#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/core/object.h"
#include "games/adventure/modules/rules/flags.h"
#include "games/adventure/modules/rules/state.h"
#include "games/adventure/modules/zones.h"
#include "games/names.h"
#include "games/players.h"
#include "scenario/theatre.h"

enum { LONGEST_WAIT = 3600 * TICKS_PER_SECOND, MOST_SECONDS_WAITED = 365 * 24 * 3600 };

static void forget_output(struct theatre *theatre)
{
    for (size_t i = 0; i < theatre->actor_count; i++) {
        buffer_clear(&theatre->actors[i].outbox.bytes);
        theatre->actors[i].transcribed = 0;
    }
}

static bool sees(struct actor *actor, const char *text)
{
    return strstr(buffer_text(&actor->outbox.bytes), text) != NULL;
}

static struct entity *find_entity(struct theatre *theatre, const char *name)
{
    struct entity *player = sim_player(theatre->sim, name);
    if (player)
        return player;
    if (!strcasecmp(name, "world") && theatre->sim->home)
        return theatre->sim->home;
    for (struct entity *entity = theatre->sim->entities; entity; entity = entity->by_id.next)
        if (!strcasecmp(entity->kind->name, name))
            return entity;
    theatre_fail(theatre, "there is no %s", name);
    return NULL;
}

static bool join(struct theatre *theatre, char *rest)
{
    const char *name = text_take_word(&rest);
    struct actor *actor = theatre_actor(theatre, name);
    if (!sim_is_player_name(name))
        return theatre_fail(theatre, "a name is 2 to 20 letters or digits");
    bool is_guest = false, has_reader = false, has_gmcp = false;
    while (*rest) {
        const char *option = text_take_word(&rest);
        if (!strcmp(option, "guest"))
            is_guest = true;
        else if (!strcmp(option, "reader"))
            has_reader = true;
        else if (!strcmp(option, "gmcp"))
            has_gmcp = true;
        else
            return theatre_fail(theatre, "only guest, reader or gmcp can follow the name");
    }
    if (!actor) {
        if (theatre->actor_count == MOST_ACTORS)
            return theatre_fail(theatre, "a scenario can have at most %d players", MOST_ACTORS);
        actor = &theatre->actors[theatre->actor_count++];
        snprintf(actor->name, sizeof actor->name, "%s", name);
        actor->outbox.queue = &theatre->written;
        viewer_open(&actor->viewer, theatre->view, &actor->outbox);
    }
    forget_output(theatre);
    actor->viewer.terminal.screen_reader = has_reader;
    actor->viewer.packages = has_gmcp ? ~0U : 0;
    struct entity *player = sim_player(theatre->sim, name);
    bool first = !player;
    if (first)
        player = entity_spawn_player(theatre->sim, name, is_guest);
    viewer_attach(&actor->viewer, player);
    player_arrive(player, first);
    return true;
}

static bool part(struct theatre *theatre, char *name)
{
    struct actor *actor = theatre_actor(theatre, name);
    struct entity *player = actor ? actor->viewer.player : NULL;
    if (!player)
        return theatre_fail(theatre, "%s has not joined", name);
    forget_output(theatre);
    viewer_attach(&actor->viewer, NULL);
    player_depart(player);
    return true;
}

static bool type(struct theatre *theatre, struct actor *actor, char *line)
{
    struct entity *player = actor->viewer.player;
    if (!player)
        return theatre_fail(theatre, "%s has not joined", actor->name);
    forget_output(theatre);
    struct call call = {.sim = theatre->sim,
                        .player = player,
                        .role = player->guest ? ROLE_GUEST : ROLE_PLAYER,
                        .terminal = &actor->viewer.terminal,
                        .table = theatre->table,
                        .context = &actor->context};
    command_type(call, line);
    return true;
}

/* Each tick with a think in it is a step of its own, as in the server. */
static bool run_clock(struct theatre *theatre, int64_t ticks, struct actor *actor, const char *text)
{
    int64_t end = theatre->sim->tick + ticks;
    forget_output(theatre);
    while (theatre->sim->tick < end && !(actor && sees(actor, text))) {
        int64_t due = sim_next_due(theatre->sim);
        sim_advance(theatre->sim, due && due < end ? due : end, SIZE_MAX);
        if (!theatre_end_step(theatre) || !theatre_begin_step(theatre))
            return false;
    }
    if (actor && !sees(actor, text))
        return theatre_fail(theatre, "%s did not see \"%s\" in an hour", actor->name, text);
    return true;
}

static bool wait_step(struct theatre *theatre, char *rest)
{
    const char *first = text_take_word(&rest);
    if (strcmp(first, "until") != 0) {
        char *end;
        double seconds = strtod(first, &end);
        double ticks = seconds * TICKS_PER_SECOND + 1e-6;
        bool is_in_range = ticks >= 1 && seconds <= MOST_SECONDS_WAITED;
        if (*end || *rest || !is_in_range)
            return theatre_fail(theatre, "expected: wait SECONDS, as a number, for a year at most");
        return run_clock(theatre, (int64_t)ticks, NULL, NULL);
    }
    struct actor *actor = theatre_actor(theatre, text_take_word(&rest));
    if (!actor || strcmp(text_take_word(&rest), "sees") != 0 || !*rest)
        return theatre_fail(theatre, "expected: wait until NAME sees TEXT");
    return run_clock(theatre, LONGEST_WAIT, actor, rest);
}

static bool read_value(struct theatre *theatre, const char *text, struct value *value)
{
    *value = (struct value){VALUE_BOOLEAN, .integer = !strcmp(text, "true")};
    if (value->integer || !strcmp(text, "false"))
        return true;
    value->type = VALUE_INTEGER;
    if (!text_to_number(text, INT64_MIN, INT64_MAX, &value->integer))
        return theatre_fail(theatre, "\"%s\" is not a whole number, true or false", text);
    return true;
}

/* "fed" for "vars.fed"; otherwise NULL. */
static const char *variable_name(const char *attribute)
{
    static const char prefix[] = "vars.";
    return strncmp(attribute, prefix, strlen(prefix)) ? NULL : attribute + strlen(prefix);
}

static bool set_flag(struct theatre *theatre, struct entity *owner, const struct flag *flag,
                     int64_t value)
{
    int most = flag->is_counter ? LARGEST_VARIABLE : 1;
    if (flag_is_quest(flag))
        return theatre_fail(theatre, "a quest moves on by its steps' flags; set those");
    if (flag->of_player != (owner->name != NULL))
        return theatre_fail(theatre, "that flag is %s",
                            flag->of_player ? "each player's own" : "the world's");
    if (value < 0 || value > most)
        return theatre_fail(theatre, "that flag goes from 0 to %d", most);
    flag_set(flag, owner, value);
    return true;
}

/* As in a script, a declared flag's name on a player or the world is that flag. */
static bool set_variable(struct theatre *theatre, struct entity *owner, const char *name,
                         struct value value)
{
    if (!*name || strlen(name) > LONGEST_VARIABLE_NAME || zones_own_variable(name))
        return theatre_fail(theatre, "\"%s\" cannot be the name of a var", name);
    if (sim_rooms(theatre->sim) && (owner->name || owner->ground)) {
        const struct rulebook *rulebook = rulebook_of(theatre->sim);
        for (size_t i = 0; i < rulebook->flag_count; i++)
            if (!strcasecmp(rulebook->flags[i].name, name))
                return set_flag(theatre, owner, &rulebook->flags[i], value.integer);
    }
    entity_set_value(owner, name, value);
    return true;
}

static bool set(struct theatre *theatre, char *rest)
{
    struct entity *entity = find_entity(theatre, text_take_word(&rest));
    if (!entity)
        return false;
    const char *name = text_take_word(&rest);
    struct value given;
    if (!read_value(theatre, rest, &given))
        return false;
    if (variable_name(name))
        return set_variable(theatre, entity, variable_name(name), given);
    int attribute = kind_attribute(entity->kind, name);
    if (attribute < 0)
        return theatre_fail(theatre, "there is no attribute \"%s\"", name);
    int64_t value = given.integer;
    enum attribute_type type = entity->kind->attributes[attribute].type;
    if (type == ATTRIBUTE_TEXT || (type == ATTRIBUTE_ROOM && value != NO_ROOM &&
                                   !room_exists(sim_rooms(theatre->sim), value)))
        return theatre_fail(theatre, "that attribute cannot be that number");
    entity_set(entity, attribute, value);
    return true;
}

/* By its number or its key; or NO_ROOM. */
static int32_t find_room(const struct rooms *rooms, const char *word)
{
    int64_t number;
    if (rooms && text_to_number(word, 1, rooms->count, &number) && room_exists(rooms, number - 1))
        return (int32_t)number - 1;
    for (int32_t room = 0; rooms && room < rooms->count; room++)
        if (room_exists(rooms, room) && !strcasecmp(ROOM_KEY(rooms, room), word))
            return room;
    return NO_ROOM;
}

/* A room gives a cell, and anything else a holder. Case tells the player Ann from the room ann. */
static bool find_place(struct theatre *theatre, const char *where, int32_t *cell,
                       struct entity **holder)
{
    const struct rooms *rooms = sim_rooms(theatre->sim);
    *cell = find_room(rooms, where);
    *holder = NULL;
    if (*cell != NO_ROOM && sim_player(theatre->sim, where) &&
        strcmp(ROOM_KEY(rooms, *cell), where) != 0)
        *cell = NO_ROOM;
    if (*cell == NO_ROOM)
        *holder = find_entity(theatre, where);
    return *cell != NO_ROOM || *holder;
}

static bool can_hold(const struct entity *holder, const struct kind *kind)
{
    return !holder->ground && !kind->behaviour->needs_room;
}

static bool put(struct theatre *theatre, char *rest)
{
    const struct kind *kind = world_kind(theatre->sim->world, text_take_word(&rest));
    int32_t cell;
    struct entity *holder;
    if (!kind)
        return theatre_fail(theatre, "no such kind");
    if (!kind_is_object(kind))
        return theatre_fail(theatre, "only a character or a thing can be put somewhere");
    if (!find_place(theatre, rest, &cell, &holder))
        return false;
    if (holder && !can_hold(holder, kind))
        return theatre_fail(theatre, "it cannot go there");
    return holder ? entity_spawn_held(kind, holder)
                  : entity_spawn(theatre->sim, kind, theatre->sim->home, cell);
}

static bool is_within(const struct entity *inner, const struct entity *outer)
{
    while (inner && inner != outer)
        inner = inner->holder;
    return inner != NULL;
}

static bool move(struct theatre *theatre, char *rest)
{
    struct entity *entity = find_entity(theatre, text_take_word(&rest));
    int32_t cell;
    struct entity *holder;
    if (!entity || !find_place(theatre, rest, &cell, &holder))
        return false;
    bool fits =
        !holder || (!entity->name && can_hold(holder, entity->kind) && !is_within(holder, entity));
    if (entity->ground || !fits)
        return theatre_fail(theatre, "it cannot go there");
    if (holder)
        entity_hand_to(entity, holder);
    else
        entity_move(entity, theatre->sim->home, cell);
    return true;
}

static bool count(struct theatre *theatre, char **rest, int64_t *value)
{
    const struct kind *kind = world_kind(theatre->sim->world, text_take_word(rest));
    const char *where = text_take_word(rest);
    bool anywhere = !strcmp(where, "anywhere");
    int32_t cell = NO_CELL;
    struct entity *holder = NULL;
    if (!kind)
        return theatre_fail(theatre, "no such kind");
    if (!anywhere && !find_place(theatre, where, &cell, &holder))
        return false;
    for (struct entity *entity = theatre->sim->entities; entity; entity = entity->by_id.next)
        *value += entity->kind == kind &&
                  (anywhere || (entity->holder == holder && entity->cell == cell));
    return true;
}

static bool measure_variable(struct theatre *theatre, const struct entity *entity, const char *name,
                             int64_t *value)
{
    struct value held = variables_value(&entity->variables, name);
    if (held.type == VALUE_TEXT || held.type == VALUE_REAL)
        return theatre_fail(theatre, "it is not a whole number or a boolean");
    *value = held.integer;
    return true;
}

static bool measure(struct theatre *theatre, char **rest, int64_t *value)
{
    const char *who = text_take_word(rest);
    if (!strcmp(who, "count"))
        return count(theatre, rest, value);
    const struct entity *entity = find_entity(theatre, who);
    if (!entity)
        return false;
    const char *name = text_take_word(rest);
    int attribute = kind_attribute(entity->kind, name);
    if (!strcmp(name, "room"))
        *value = entity_outermost(entity)->cell + 1;
    else if (variable_name(name))
        return measure_variable(theatre, entity, variable_name(name), value);
    else if (attribute >= 0 && entity->kind->attributes[attribute].type == ATTRIBUTE_TEXT)
        return theatre_fail(theatre, "that attribute is not a number");
    else if (attribute >= 0)
        *value = entity_get(entity, attribute);
    else
        return theatre_fail(theatre, "there is no attribute \"%s\"", name);
    return true;
}

/* `sign` is the first character of =, <, > or !=. */
static bool relation_holds(char sign, int64_t value, int64_t wanted)
{
    if (sign == '<')
        return value < wanted;
    if (sign == '>')
        return value > wanted;
    return (value == wanted) == (sign == '=');
}

static bool expect(struct theatre *theatre, char *rest)
{
    int64_t value = 0;
    const struct rooms *rooms =
        word_is_among(word_after(rest), "room") ? sim_rooms(theatre->sim) : NULL;
    if (!measure(theatre, &rest, &value))
        return false;
    const char *relation = text_take_word(&rest);
    if (strcmp(relation, "!=") != 0 && (strlen(relation) != 1 || !strchr("=<>", *relation)))
        return theatre_fail(theatre, "compare with =, <, > or !=");
    struct value wanted;
    if (rooms && !text_to_number(rest, 0, INT64_MAX, &wanted.integer)) {
        int32_t room = find_room(rooms, rest);
        if (room == NO_ROOM)
            return theatre_fail(theatre, "there is no room %s", rest);
        wanted.integer = room + 1;
    } else if (!read_value(theatre, rest, &wanted)) {
        return false;
    }
    if (relation_holds(*relation, value, wanted.integer))
        return true;
    if (rooms && room_exists(rooms, value - 1))
        return theatre_fail(theatre, "it is %s", ROOM_KEY(rooms, (int32_t)value - 1));
    return theatre_fail(theatre, "it is %" PRId64, value);
}

static bool check_sight(struct theatre *theatre, struct actor *actor, const char *rest)
{
    static const char yes[] = "sees ";
    static const char no[] = "does not see ";
    bool wanted = !strncmp(rest, yes, strlen(yes));
    if (!wanted && strncmp(rest, no, strlen(no)) != 0)
        return theatre_fail(theatre,
                            "expected: NAME sees TEXT, NAME does not see TEXT, or NAME> COMMAND");
    const char *text = rest + strlen(wanted ? yes : no);
    if (sees(actor, text) == wanted)
        return true;
    return theatre_fail(theatre, "%s %s \"%s\" in:\n%s", actor->name,
                        wanted ? "did not see" : "saw", text, buffer_text(&actor->outbox.bytes));
}

static bool describe_world(struct theatre *theatre, const char *word, const char *rest)
{
    if (theatre->sim)
        return theatre_fail(theatre, "\"%s\" must come before the game's first step", word);
    if (!strcmp(word, "seed")) {
        int64_t seed;
        if (!text_to_number(rest, 0, INT64_MAX, &seed))
            return theatre_fail(theatre, "a seed is a whole number");
        theatre->seed = (uint64_t)seed;
        return true;
    }
    if (theatre->world_path || (theatre->file_count && !strcmp(word, "world")))
        return theatre_fail(theatre, "the world has been named already");
    if (!strcmp(word, "world"))
        return asprintf(&theatre->world_path, "%s%s", *rest == '/' ? "" : theatre->folder, rest) >
               0;
    if (theatre->file_count == MOST_FILES)
        return theatre_fail(theatre, "a scenario can hold at most %d files", MOST_FILES);
    theatre->files[theatre->file_count++].name = rest;
    return true;
}

static bool check_log(struct theatre *theatre, char *rest)
{
    const char *reports = buffer_text(&theatre->reports);
    theatre->reports_are_expected = true;
    if (strcmp(text_take_word(&rest), "has") != 0 || !*rest)
        return theatre_fail(theatre, "expected: log has TEXT");
    return strstr(reports, rest) ||
           theatre_fail(theatre, "\"%s\" is not in the log:\n%s", rest, reports);
}

static bool run_step(struct theatre *theatre, bool (*run)(struct theatre *theatre, char *rest),
                     char *rest)
{
    if (run != expect && !theatre_check_reports(theatre))
        return false;
    return theatre_begin_step(theatre) && run(theatre, rest) && theatre_end_step(theatre);
}

bool step_run(struct theatre *theatre, char *line)
{
    static const struct {
        const char *word;
        bool (*run)(struct theatre *theatre, char *rest);
    } steps[] = {{"join", join}, {"part", part}, {"wait", wait_step}, {"set", set},
                 {"put", put},   {"move", move}, {"expect", expect}};
    if (line[0] == '|' && theatre->file_count) {
        buffer_format(&theatre->file_text[theatre->file_count - 1], "%s\n",
                      line + 1 + (line[1] == ' '));
        return true;
    }
    line = text_trim(line);
    buffer_format(&theatre->transcript, "%s\n", line);
    char *word = text_take_word(&line);
    if (!*word || *word == '#')
        return true;
    if (!strcmp(word, "seed") || !strcmp(word, "file") || !strcmp(word, "world"))
        return describe_world(theatre, word, line);
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (!strcmp(word, steps[i].word))
            return run_step(theatre, steps[i].run, line);
    if (!strcmp(word, "log"))
        return check_log(theatre, line);
    char *prompt = strchr(word, '>');
    if (prompt && prompt[1])
        return theatre_fail(theatre, "a space must follow the >");
    if (prompt)
        *prompt = '\0';
    struct actor *actor = theatre_actor(theatre, word);
    if (!actor)
        return theatre_fail(theatre, "not a step, nor a player who has joined");
    if (!prompt)
        return check_sight(theatre, actor, line);
    return theatre_check_reports(theatre) && theatre_begin_step(theatre) &&
           type(theatre, actor, line) && theatre_end_step(theatre);
}
