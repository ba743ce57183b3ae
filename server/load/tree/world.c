/* world_to_tree(), but for rooms and kinds. */
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "games/adventure/core/scriptbook.h"
#include "games/arcade/collect/collect.h"
#include "load/manifest/rules/spelling.h"
#include "load/tree/writing.h"

static json_t *section_of(json_t *file, const char *name, json_t *(*make)(void))
{
    if (!json_object_get(file, name))
        tree_set(file, name, make());
    return json_object_get(file, name);
}

void tree_append(struct tree_writer *writer, int32_t zone, const char *section, json_t *value)
{
    if (value)
        json_array_append_new(section_of(writer->files[zone], section, json_array), value);
}

void tree_put(struct tree_writer *writer, int32_t zone, const char *section, const char *key,
              json_t *value)
{
    if (value)
        tree_set(section_of(writer->files[zone], section, json_object), key, value);
}

/* A zone is named after its file, so one called "world" takes the other extension. */
void tree_zone_file(const struct world *world, int32_t zone, struct buffer *out)
{
    const char *name = world_rooms(world)->zones[zone].name;
    if (zone)
        buffer_format(out, "%s.%s", name, strcasecmp(name, "world") ? "yaml" : "yml");
    else
        buffer_add_text(out, TREE_MANIFEST);
}

/* Adds the board's file to the tree, and returns its name. */
static json_t *write_board(json_t *tree, const struct stage *stage, const char *stem)
{
    json_t *name = json_sprintf("%s.%s", stem, stage->rules == &collect_rules ? "ber" : "maze");
    tree_set(tree, json_string_value(name), json_string(stage->drawing));
    return name;
}

static void write_modules(struct tree_writer *writer)
{
    unsigned on = adventure_modules_in_use(writer->plan);
    for (int module = 0; adventure_module_name(module); module++) {
        const char *name = adventure_module_name(module);
        if (on >> module & 1 && adventure_module_choice(module) == CHOSEN_AS_NEED)
            tree_append(writer, 0, "needs", json_string(name));
        else if (on >> module & 1 && adventure_module_choice(module) == CHOSEN_AS_SWITCH)
            tree_set(writer->files[0], name, json_true());
    }
}

static void write_heading(struct tree_writer *writer)
{
    const struct world *world = writer->world;
    const struct plan *plan = writer->plan;
    json_t *manifest = writer->files[0];
    tree_set(manifest, "id", json_string(world->id));
    tree_set(manifest, "title", json_string(world->title));
    tree_set(manifest, "story", json_string(plan->story));
    tree_set(manifest, "ending", json_string(plan->ending));
    tree_set(manifest, "entrance", tree_room_key(writer->rooms, plan->entrance));
    if (plan->goal)
        tree_set(manifest, "goal", json_string(plan->goal->name));
    else if (plan_count(world->stages[0], world_kind(world, adventure_default_goal())))
        tree_set(manifest, "goal", json_string("none"));
    write_modules(writer);
}

static void add_file(struct tree_writer *writer, int32_t zone)
{
    struct buffer name = {0};
    tree_zone_file(writer->world, zone, &name);
    writer->files[zone] = json_object();
    tree_set(writer->tree, buffer_text(&name), writer->files[zone]);
    if (zone) {
        tree_append(writer, 0, "include", json_string(buffer_text(&name)));
        tree_set(writer->files[zone], "title", json_string(writer->rooms->zones[zone].title));
        if (writer->rooms->zones[zone].is_private)
            tree_set(writer->files[zone], "private", json_true());
        if (writer->rooms->zones[zone].is_confined)
            tree_set(writer->files[zone], "confined", json_true());
    } else {
        write_heading(writer);
    }
    const struct zone *settings = &writer->rooms->zones[zone];
    tree_set(writer->files[zone], "credits", json_string(settings->credits));
    if (settings->reset_seconds)
        tree_set(writer->files[zone], "reset_seconds", json_integer(settings->reset_seconds));
    buffer_free(&name);
}

static void write_placements(struct tree_writer *writer)
{
    for (size_t i = 0; i < writer->plan->placement_count; i++) {
        const struct placement *placement = &writer->plan->placements[i];
        json_t *entry = json_pack("{ss}", "kind", placement->kind->name);
        if (placement->count != 1)
            tree_set(entry, "count", json_integer(placement->count));
        if (placement->inside)
            tree_set(entry, "inside", json_string(placement->inside->name));
        for (size_t j = 0; j < placement->room_count; j++)
            json_array_append_new(section_of(entry, "rooms", json_array),
                                  tree_room_key(writer->rooms, placement->rooms[j]));
        tree_append(writer, placement->zone, "place", entry);
    }
}

static void write_cabinets(struct tree_writer *writer)
{
    for (size_t i = 1; i < writer->world->stage_count; i++) {
        const struct stage *stage = writer->world->stages[i];
        tree_append(writer, stage->zone, "cabinets",
                    json_pack("{so so ss*}", "room", tree_room_key(writer->rooms, stage->cabinet),
                              "file", write_board(writer->tree, stage, stage->name), "title",
                              strcmp(stage->title, stage->name) ? stage->title : NULL));
    }
}

static void write_scripts(struct tree_writer *writer)
{
    const struct scriptbook *book = writer->plan->scripts;
    for (size_t i = 0; book && i < book->script_count; i++) {
        const struct script *script = &book->scripts[i];
        tree_append(writer, script->zone, "scripts", json_string(script->name));
        tree_set(writer->tree, script->name, json_string(script->text));
    }
}

static json_t *copy_of(const struct tree_writer *writer, const char *section, const char *name)
{
    return json_incref(json_object_get(json_object_get(writer->rulebook, section), name));
}

static void write_rulebook(struct tree_writer *writer, const struct rulebook *rulebook)
{
    for (const struct flag *flag = rulebook->flags; flag < rulebook->flags + rulebook->flag_count;
         flag++)
        tree_put(writer, flag->zone, "flags", flag->name, copy_of(writer, "flags", flag->name));
    const json_t *rules = json_object_get(writer->rulebook, "rules");
    for (size_t i = 0; i < json_array_size(rules); i++)
        tree_append(writer, rulebook->rules[i].zone, "rules",
                    json_incref(json_array_get(rules, i)));
    for (size_t i = 0; i < rulebook->quest_count; i++) {
        const struct quest *quest = &rulebook->quests[i];
        tree_put(writer, quest->counter->zone, "quests", quest->name,
                 copy_of(writer, "quests", quest->name));
    }
}

json_t *world_to_tree(const struct world *world)
{
    struct tree_writer writer = {
        .world = world, .rooms = world_rooms(world), .tree = json_object()};
    if (!writer.rooms) {
        json_decref(write_board(writer.tree, world->stages[0], world->id));
        return writer.tree;
    }
    writer.plan = plan_of(world->stages[0]);
    writer.rulebook = spell_rulebook_as_written(world);
    writer.files = memory_new(writer.rooms->zone_count, sizeof(json_t *));
    for (size_t zone = 0; zone < writer.rooms->zone_count; zone++)
        add_file(&writer, (int32_t)zone);
    tree_write_rooms(&writer);
    tree_write_kinds(&writer);
    write_placements(&writer);
    write_cabinets(&writer);
    write_scripts(&writer);
    if (writer.plan->rulebook)
        write_rulebook(&writer, writer.plan->rulebook);
    json_decref(writer.rulebook);
    free(writer.files);
    return writer.tree;
}
