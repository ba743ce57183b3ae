#include "games/adventure/core/outfit.h"
#include "games/players.h"
#include "store/parts/sections.h"

static json_t *write_modules(const struct plan *plan)
{
    json_t *names = json_array();
    unsigned modules = adventure_modules_in_use(plan);
    for (int i = 0; adventure_module_name(i); i++)
        if (modules >> i & 1)
            json_array_append_new(names, json_string(adventure_module_name(i)));
    return names;
}

static bool read_modules(struct part_reader *reader, json_t *names, unsigned *modules)
{
    if (!reader_expect_list(reader, names, "modules", MOST_MODULES))
        return false;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name;
        if (!reader_unpack(reader, json_array_get(names, i), "s", &name))
            return false;
        int module = 0;
        while (adventure_module_name(module) && strcmp(adventure_module_name(module), name) != 0)
            module++;
        if (!adventure_module_name(module))
            return reader_refuse(reader, "there is no module \"%.60s\"", name);
        *modules |= 1U << module;
    }
    if (adventure_find_clash(*modules))
        return reader_refuse(reader, "%s", adventure_find_clash(*modules));
    reader->has_resets = adventure_has_resets(*modules);
    adventure_foresee_modules(reader->world, reader->plan, *modules);
    return true;
}

static json_t *write_zones(const struct rooms *rooms)
{
    json_t *zones = json_array();
    for (const struct zone *zone = rooms->zones; zone < rooms->zones + rooms->zone_count; zone++)
        json_array_append_new(
            zones, json_pack("{ss ss* ss* so* so* so*}", "name", zone->name, "title", zone->title,
                             "credits", zone->credits, "reset_seconds",
                             zone->reset_seconds ? json_integer(zone->reset_seconds) : NULL,
                             "private", zone->is_private ? json_true() : NULL, "confined",
                             zone->is_confined ? json_true() : NULL));
    return zones;
}

static bool read_zones(struct part_reader *reader, json_t *zones)
{
    if (!reader_expect_list(reader, zones, "zones", MOST_ZONES))
        return false;
    if (!json_array_size(zones))
        return reader_refuse(reader, "there is no zone");
    for (size_t i = 0; i < json_array_size(zones); i++) {
        struct zone zone = {0};
        int is_private = false;
        int is_confined = false;
        if (!reader_unpack(reader, json_array_get(zones, i), "{ss s?s s?s s?i s?b s?b}", "name",
                           &zone.name, "title", &zone.title, "credits", &zone.credits,
                           "reset_seconds", &zone.reset_seconds, "private", &is_private, "confined",
                           &is_confined) ||
            !reader_keep_text(reader, &zone.credits, TEXT_PROSE, "a zone's credits") ||
            !reader_keep_text(reader, &zone.name, TEXT_LINE, "a zone's name") ||
            !reader_keep_text(reader, &zone.title, TEXT_LINE, "a zone's title"))
            return false;
        if (zone.reset_seconds < 0 || zone.reset_seconds > MOST_SECONDS)
            return reader_refuse(reader, "a zone's time between resets is out of range");
        zone.is_private = i && is_private;
        zone.is_confined = i && is_confined;
        rooms_add_zone(reader->rooms, zone);
    }
    return true;
}

static json_t *write_shape(const struct rooms *rooms)
{
    return json_pack("{si si so}", "count", rooms->count, "columns", rooms->columns, "zones",
                     write_zones(rooms));
}

/* Makes the rooms, still blank. */
static bool read_shape(struct part_reader *reader, json_t *shape)
{
    json_int_t count, columns;
    json_t *zones;
    if (!reader_unpack(reader, shape, "{sI sI so}", "count", &count, "columns", &columns, "zones",
                       &zones))
        return false;
    if (count < 1 || count > MOST_ROOMS)
        return reader_refuse(reader, "there must be from 1 to %d rooms", MOST_ROOMS);
    if (columns < 0 || (columns && count % columns))
        return reader_refuse(reader, "the rooms do not fill a rectangle");
    reader->rooms = reader->world->stages[0]->rooms = rooms_new((int32_t)count);
    reader->rooms->columns = (int32_t)columns;
    return read_zones(reader, zones);
}

static json_t *write_adventure(struct world_image *image, const struct world *world)
{
    const struct rooms *rooms = world_rooms(world);
    const struct plan *plan = plan_of(world->stages[0]);
    kinds_write(image, world);
    rooms_write(image, rooms);
    details_write(image, rooms);
    rules_write(image, plan->rulebook);
    scripts_write(image, plan->scripts, rooms);
    origins_write(image, world);
    json_t *adventure = json_object();
    json_object_set_new(adventure, "rooms", write_shape(rooms));
    json_object_set_new(adventure, "entrance", json_integer(plan->entrance + 1));
    json_object_set_new(adventure, "modules", write_modules(plan));
    json_object_set_new(adventure, "proven_seed", json_integer((json_int_t)plan->proven_seed));
    /* jansson sets nothing where it is given NULL. */
    json_object_set_new(adventure, "story", json_string(plan->story));
    json_object_set_new(adventure, "ending", json_string(plan->ending));
    json_object_set_new(adventure, "goal", json_string(kind_name(plan->goal)));
    json_object_set_new(adventure, "placements", placements_write(plan));
    return adventure;
}

static bool read_adventure(struct part_reader *reader, json_t *adventure)
{
    adventure_add_stage(reader->world, &reader->plan);
    world_add_behaviours(reader->world, NULL, common_behaviours, NULL);
    struct plan *plan = reader->plan;
    json_t *shape, *modules, *placements = NULL;
    json_int_t entrance, proven_seed;
    const char *goal = NULL;
    if (!reader_unpack(reader, adventure, "{so sI so sI s?s s?s s?s s?o}", "rooms", &shape,
                       "entrance", &entrance, "modules", &modules, "proven_seed", &proven_seed,
                       "story", &plan->story, "ending", &plan->ending, "goal", &goal, "placements",
                       &placements))
        return false;
    plan->proven_seed = (uint64_t)proven_seed;
    if (!read_shape(reader, shape) || !kinds_read(reader))
        return false;
    unsigned on = 0;
    reader->section = "plan";
    if (!read_modules(reader, modules, &on) || !rooms_read(reader) || !rules_read_flags(reader) ||
        !details_read(reader))
        return false;
    reader->section = "plan";
    bool is_sound = reader_keep_text(reader, &plan->story, TEXT_PROSE, "the story") &&
                    reader_keep_text(reader, &plan->ending, TEXT_PROSE, "the ending") &&
                    reader_find_room(reader, entrance, &plan->entrance) &&
                    reader_find_kind(reader, goal, &goal_kinds, &plan->goal) &&
                    placements_read(reader, placements) && origins_read(reader) &&
                    scripts_read(reader) && rules_read(reader);
    if (!is_sound)
        return false;
    adventure_use_modules(reader->world, plan, on);
    int64_t outfitted = outfit_count_things(reader->world);
    return !outfitted || reader_count_objects(reader, outfitted);
}

void sections_write(struct world_image *image, const struct world *world)
{
    json_t *adventure = world_rooms(world) ? write_adventure(image, world) : NULL;
    image_add_json(image, "plan", 0,
                   json_pack("{ss ss so* so*}", "id", world->id, "title", world->stages[0]->title,
                             "adventure", adventure, "boards", boards_write(image, world)));
}

static bool read_plan(struct part_reader *reader, json_t *plan)
{
    struct world *world = reader->world;
    json_t *adventure = NULL, *boards = NULL;
    if (!reader_unpack(reader, plan, "{ss ss s?o s?o}", "id", &world->id, "title", &world->title,
                       "adventure", &adventure, "boards", &boards) ||
        !reader_keep_text(reader, &world->id, TEXT_LINE, "the id") ||
        !reader_keep_text(reader, &world->title, TEXT_LINE, "the title"))
        return false;
    if (!adventure && json_array_size(boards) != 1)
        return reader_refuse(reader, "there must be rooms, or else just one board");
    if ((adventure && !read_adventure(reader, adventure)) || !boards_read(reader, boards))
        return false;
    world_add_behaviours(world, NULL, common_behaviours, NULL);
    world->stages[0]->title = world->title;
    return !adventure || origins_read_cabinets(reader);
}

bool sections_read(struct part_reader *reader)
{
    json_t *plan = reader_load(reader, "plan");
    bool read = plan && read_plan(reader, plan);
    json_decref(plan);
    json_decref(reader->origins);
    rules_reader_free(reader->rules);
    return read;
}
