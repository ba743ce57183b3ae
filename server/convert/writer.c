#include "convert/writer.h"

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/param.h>

#include "common/memory.h"
#include "convert/prose.h"
#include "load/manifest/manifest.h"
#include "load/tree/tree.h"

enum { LONGEST_FILE_STEM = 36, USUAL_RESET_SECONDS = 300, DEADLY_HURT = 1000000 };

void entry_put(json_t *object, const char *key, json_t *value)
{
    bool is_list = json_is_array(value) || json_is_object(value);
    if (value && (!is_list || json_array_size(value) || json_object_size(value)))
        json_object_set(object, key, value);
    json_decref(value);
}

void entry_put_text(json_t *object, const char *key, const char *text)
{
    if (text && *text)
        entry_put(object, key, json_string(text));
}

void entry_put_flag(json_t *object, const char *key, bool is_set)
{
    if (is_set)
        entry_put(object, key, json_true());
}

void entry_put_number(json_t *object, const char *key, int64_t number, int64_t least, int64_t most)
{
    entry_put(object, key, json_integer(MAX(least, MIN(number, most))));
}

json_t *vnum_text(int32_t vnum)
{
    return json_sprintf("%d", vnum);
}

/* A zone's file while it is being filled. */
struct zone_file {
    json_t *rooms, *kinds, *death_traps;
    const char *credits; /* from a room's extra description, as is the custom in CircleMUD */
};

static void add_room(struct writer *writer, const struct old_room *room, struct zone_file *file)
{
    json_t *key = vnum_text(room->record.vnum);
    json_object_set_new(file->rooms, json_string_value(key), write_room(writer, room));
    if (room->deadly)
        json_array_append(file->death_traps, key);
    json_decref(key);
    for (size_t i = 0; i < room->extras.count && !file->credits; i++)
        if (prose_has_word(room->extras.all[i].keywords, "credits"))
            file->credits = room->extras.all[i].text;
}

static void fill_files(struct writer *writer, struct zone_file *files)
{
    const struct old_world *model = writer->model;
    for (size_t i = 0; i < model->rooms.count; i++)
        add_room(writer, &model->rooms.all[i], &files[model->rooms.all[i].record.zone]);
    for (size_t i = 0; i < model->characters.count; i++) {
        const struct old_character *character = &model->characters.all[i];
        entry_put(files[character->kind.record.zone].kinds, character->kind.kind_name,
                  write_character(writer, character));
    }
    for (size_t i = 0; i < model->things.count; i++) {
        const struct old_thing *thing = &model->things.all[i];
        entry_put(files[thing->kind.record.zone].kinds, thing->kind.kind_name,
                  write_thing(writer, thing));
    }
}

static json_t *write_zone_credits(struct writer *writer, const struct old_zone *zone,
                                  const struct zone_file *file)
{
    struct buffer text = {0};
    if (*prose_line(writer->report, zone->authors, LONGEST_TEXT, &writer->scratch))
        buffer_format(&text, "By %s.", buffer_text(&writer->scratch));
    char *end;
    long least = strtol(zone->levels, &end, 10);
    long most = labs(MAX(-LONG_MAX, strtol(end, NULL, 10)));
    if (least > 0 && most >= least)
        buffer_format(&text, " For levels %ld to %ld.", least, most);
    buffer_format(&text, "\n\n%s\n\n%s", zone->notes, file->credits ? file->credits : "");
    json_t *credits = prose_paragraphs(writer->report, buffer_text(&text));
    buffer_free(&text);
    return credits;
}

static json_t *write_zone(struct writer *writer, const struct old_zone *zone,
                          const struct zone_file *file)
{
    json_t *entry = json_object();
    entry_put_text(entry, "title",
                   prose_line(writer->report, *zone->title ? zone->title : zone->stem,
                              LONGEST_ROOM_NAME, &writer->scratch));
    if (json_object_size(file->rooms)) {
        entry_put(entry, "credits", write_zone_credits(writer, zone, file));
        int64_t seconds = zone->reset_minutes ? zone->reset_minutes * INT64_C(60) : MOST_SECONDS;
        if (seconds != USUAL_RESET_SECONDS)
            entry_put_number(entry, "reset_seconds", seconds, 1, MOST_SECONDS);
    }
    entry_put(entry, "rooms", json_incref(file->rooms));
    entry_put(entry, "kinds", json_incref(file->kinds));
    if (json_array_size(file->death_traps))
        entry_put(entry, "rules",
                  json_pack("[{ss sO s[{si}]}]", "after", "enter", "in", file->death_traps, "then",
                            "hurt", DEADLY_HURT));
    return entry;
}

/* "midgaard.yaml"; or where files have only numbers, "30-northern-midgaard.yaml". */
static const char *name_file(const struct old_zone *zone, json_t *tree, struct buffer *name)
{
    struct buffer words = {0};
    struct buffer title = {0};
    buffer_add_text(&words, zone->stem);
    if (isdigit((unsigned char)*zone->stem))
        buffer_format(&words, " %s",
                      prose_line(&(struct report){0}, zone->title, LONGEST_TEXT, &title));
    buffer_clear(name);
    prose_slug(buffer_text(&words), '-', LONGEST_FILE_STEM, name);
    if (!name->length)
        buffer_add_text(name, "zone");
    /* The manifest is a zone too, which is named after the id. */
    const char *id = json_string_value(json_object_get(json_object_get(tree, TREE_MANIFEST), "id"));
    if (!strcmp(buffer_text(name), id))
        buffer_add_text(name, "-area");
    size_t length = name->length;
    buffer_add_text(name, ".yaml");
    for (int copy = 2; json_object_get(tree, buffer_text(name)); copy++) {
        name->length = length;
        buffer_format(name, "-%d.yaml", copy);
    }
    buffer_free(&words);
    buffer_free(&title);
    return buffer_text(name);
}

const char *family_name(enum family family)
{
    static const char *const names[] = {"CircleMUD", "tbaMUD", "Merc", "ROM"};
    return names[family];
}

/* The licences of all four ask that players can see who made them. */
static json_t *write_world_credits(struct writer *writer)
{
    static const char *const makers[] = {
        [FAMILY_CIRCLE] = "CircleMUD was created by Jeremy Elson.",
        [FAMILY_TBA] = "The Builder Academy's tbaMUD continues CircleMUD, by Jeremy Elson.",
        [FAMILY_MERC] = "Merc was created by Furey, Hatchet and Kahn.",
        [FAMILY_ROM] =
            "ROM was created by Russ Taylor, and builds on Merc, by Furey, Hatchet and Kahn.",
    };
    const struct old_world *model = writer->model;
    struct buffer text = {0};
    buffer_format(
        &text,
        "These areas were written for %s. %s It descends from DikuMUD, by Sebastian Hammer, "
        "Michael Seifert, Hans Henrik Stærfeldt, Tom Madsen and Katja Nyboe.",
        family_name(model->family), makers[model->family]);
    for (size_t i = 0; i < model->credits.count; i++)
        buffer_format(&text, "\n\n%s", model->credits.all[i]);
    json_t *credits = prose_paragraphs(writer->report, buffer_text(&text));
    buffer_free(&text);
    return credits;
}

static void write_manifest(struct writer *writer, const char *name, json_t *world)
{
    const struct old_world *model = writer->model;
    const struct old_room *entrance = find_entrance(model);
    struct buffer id = {0};
    prose_slug(name, '-', LONGEST_FILE_STEM, &id);
    entry_put_text(world, "id", id.length ? buffer_text(&id) : "converted");
    buffer_free(&id);
    const char *title = model->zones.count == 1 ? model->zones.all[0].title : "";
    if (!*title)
        title = strcasecmp(name, family_name(model->family)) ? name : family_name(model->family);
    entry_put_text(world, "title",
                   prose_line(writer->report, title, LONGEST_ROOM_NAME, &writer->scratch));
    entry_put(world, "credits", write_world_credits(writer));
    entry_put_text(world, "story",
                   "Explore, fight and trade. 'credits' shows who built this world, and if you are "
                   "ever stuck, 'recall' brings you back here.");
    entry_put(world, "entrance", vnum_text(entrance->record.vnum));
    entry_put_flag(world, "fights", true);
    entry_put(world, "kinds",
              json_pack("{s{sI}}", "player", "pocket_money",
                        (json_int_t)find_pocket_money(model, entrance)));
}

json_t *old_world_to_tree(struct old_world *model, const char *name, struct totals *totals)
{
    assert(model->rooms.count);
    *totals = (struct totals){.rooms = model->rooms.count,
                              .characters = model->characters.count,
                              .things = model->things.count};
    struct writer writer = {.model = model, .report = &model->report, .totals = totals};
    old_world_populate(model);
    choose_directions(&writer);
    name_kinds(&writer);
    find_keys(&writer);
    struct zone_file *files = memory_new(model->zones.count, sizeof *files);
    for (size_t i = 0; i < model->zones.count; i++)
        files[i] = (struct zone_file){
            .rooms = json_object(), .kinds = json_object(), .death_traps = json_array()};
    fill_files(&writer, files);

    json_t *world = json_object();
    json_t *tree = json_pack("{so}", TREE_MANIFEST, world);
    json_t *include = json_array();
    struct buffer file_name = {0};
    write_manifest(&writer, name, world);
    for (size_t i = 0; i < model->zones.count; i++) {
        const struct old_zone *zone = &model->zones.all[i];
        if (zone->is_area || json_object_size(files[i].kinds)) {
            json_array_append_new(include, json_string(name_file(zone, tree, &file_name)));
            json_object_set_new(tree, buffer_text(&file_name),
                                write_zone(&writer, zone, &files[i]));
        }
        json_decref(files[i].rooms);
        json_decref(files[i].kinds);
        json_decref(files[i].death_traps);
    }
    totals->zones = json_array_size(include);
    entry_put(world, "include", include);
    buffer_free(&file_name);
    buffer_free(&writer.scratch);
    free(files);
    return tree;
}
