#include "load/draft.h"

#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/core/outfit.h"
#include "games/adventure/prover/prover.h"
#include "games/players.h"

void draft_start(struct draft *draft, struct reading *reading, const struct source *first_file)
{
    *draft = (struct draft){.reading = reading, .first_file = first_file};
    draft->stage = adventure_add_stage(reading->world, &draft->plan);
    draft->stage->title = reading_stem(reading, first_file->name);
    world_add_behaviours(reading->world, NULL, common_behaviours, NULL);
}

void draft_add_first_zone(struct draft *draft)
{
    rooms_add_zone(draft->stage->rooms, (struct zone){.name = draft->reading->world->id});
}

static void choose_room_file_defaults(struct draft *draft)
{
    static const enum category categories[COUNT_LINES] = {CATEGORY_CHARACTER, CATEGORY_THING};
    for (size_t line = 0; line < COUNT_LINES; line++) {
        const char *const *names = adventure_default_columns(categories[line]);
        for (size_t column = 0; names[column]; column++)
            draft->columns[line][column] = world_kind(draft->reading->world, names[column]);
    }
    for (int module = 0; adventure_module_name(module); module++)
        if (adventure_module_choice(module) != CHOSEN_BY_USE && !adventure_module_is_opt_in(module))
            draft->modules |= 1U << module;
}

bool draft_read_room_file(struct draft *draft, const struct source *source)
{
    struct room_file *file = &draft->room_file;
    file->source = source;
    if (!room_file_read(file, draft->reading, draft->stage))
        return false;
    draft_add_first_zone(draft);
    choose_room_file_defaults(draft);
    return room_file_add_exits(file, draft->stage->rooms, &draft->reading->faults);
}

void draft_add_content(struct draft *draft, int32_t room, const struct kind *kind, int32_t count)
{
    struct rooms *rooms = draft->stage->rooms;
    draft->object_count += count;
    if (!draft->latest_contents)
        draft->latest_contents =
            memory_new(draft->reading->world->kind_count, sizeof *draft->latest_contents);
    size_t *latest = &draft->latest_contents[kind->index];
    if (*latest && rooms->contents[*latest - 1].room == room) {
        rooms->contents[*latest - 1].count += count;
        return;
    }
    rooms_add_content(rooms, room, kind, count);
    *latest = rooms->content_count;
}

void draft_place_counts(struct draft *draft)
{
    const struct room_file *file = &draft->room_file;
    for (size_t i = 0; i < file->count_total; i++) {
        const struct column_count *count = &file->counts[i];
        const struct kind *kind = draft->columns[count->count_line][count->column];
        if (kind)
            draft_add_content(draft, count->room, kind, count->count);
        else
            fault_add(&draft->reading->faults, file->source, count->line,
                      "room %d counts something in %s column %d, which has no meaning; a "
                      "manifest's \"columns\" can give it one",
                      count->room + 1, count->count_line == PLAYER_COUNTS ? "player" : "thing",
                      count->column + 1);
    }
}

int32_t draft_add_door(struct draft *draft, struct door door, struct origin origin)
{
    struct rooms *rooms = draft->stage->rooms;
    draft->door_origins = memory_grow(draft->door_origins, rooms->door_count,
                                      &draft->door_origin_capacity, sizeof origin);
    draft->door_origins[rooms->door_count] = origin;
    return rooms_add_door(rooms, door);
}

struct origin draft_room_origin(const struct draft *draft, int32_t room)
{
    if (draft->room_origins)
        return draft->room_origins[room];
    return (struct origin){draft->room_file.source, draft->room_file.records[room].line};
}

struct origin draft_exits_origin(const struct draft *draft, int32_t room)
{
    if (draft->room_origins)
        return draft->room_origins[room];
    return (struct origin){draft->room_file.source, draft->room_file.records[room].door_line};
}

struct origin draft_exit_origin(const struct draft *draft, const struct exit *exit)
{
    if (draft->exit_origins)
        return draft->exit_origins[exit - draft->stage->rooms->exits];
    return draft_exits_origin(draft, exit->from);
}

struct origin draft_goal_origin(const struct draft *draft)
{
    if (draft->goal_origin.source)
        return draft->goal_origin;
    return (struct origin){draft->first_file, 1};
}

/* An exit comes before a command of its name, so this one would keep anyone from winning. */
static void check_winning_command(const struct draft *draft)
{
    const struct exit *exit =
        room_exit_called(draft->stage->rooms, draft->plan->entrance, adventure_winning_command());
    if (exit && draft->plan->goal)
        fault_at(&draft->reading->faults, draft_exit_origin(draft, exit),
                 "players type \"%s\" at the entrance to win, so this exit needs another name",
                 adventure_winning_command());
}

void draft_finish(struct draft *draft)
{
    struct reading *reading = draft->reading;
    if (reading->faults.count)
        return;
    const struct kind *usual_goal = world_kind(reading->world, adventure_default_goal());
    if (!draft->goal_origin.source && plan_count(draft->stage, usual_goal))
        draft->plan->goal = usual_goal;
    check_winning_command(draft);
    draft_keep_retired_kinds(draft);
    adventure_choose_modules(reading->world, draft->plan, draft->modules);
    if (outfit_count_things(reading->world) > MOST_OBJECTS - draft->object_count) {
        fault_add(&reading->faults, draft->first_file, 1,
                  "with all that they carry, wear and hold, there are more characters and things "
                  "than the limit of %d",
                  MOST_OBJECTS);
    } else if (draft->plan->beyond_proof) {
        if (reading->warnings)
            draft_warn_of_open_world(draft);
    } else if (prover_is_needed(draft->stage)) {
        draft_prove_puzzles(draft);
    } else if (draft_prove(draft) && reading->warnings) {
        draft_warn(draft);
        draft_warn_of_rules(draft);
    }
}

void draft_free(struct draft *draft)
{
    room_file_free(&draft->room_file);
    free(draft->room_origins);
    free(draft->exit_origins);
    free(draft->door_origins);
    free(draft->latest_contents);
}
