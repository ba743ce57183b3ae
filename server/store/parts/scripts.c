#include "common/memory.h"
#include "games/adventure/adventure.h"
#include "store/parts/sections.h"

static const char section[] = "scripts";

void scripts_write(struct world_image *image, const struct scriptbook *book,
                   const struct rooms *rooms)
{
    for (size_t i = 0; book && i < book->script_count; i++) {
        const struct script *script = &book->scripts[i];
        image_add_json(image, section, (int64_t)i,
                       json_pack("{ss ss ss}", "name", script->name, "zone",
                                 rooms->zones[script->zone].name, "text", script->text));
    }
}

struct script_reader {
    struct part_reader *reader;
    json_t *parts; /* which own the texts */
    struct script *scripts;
    size_t count, capacity;
};

static bool read_part(void *context, const struct world_part *part)
{
    struct script_reader *scripts = context;
    struct part_reader *reader = scripts->reader;
    if (part->block != (int64_t)scripts->count || scripts->count == MOST_SCRIPTS)
        return reader_refuse(reader, "a block is out of place");
    json_t *value = reader_parse(reader, part);
    if (!value)
        return false;
    json_array_append_new(scripts->parts, value);
    struct script script = {0};
    const char *zone;
    if (!reader_unpack(reader, value, "{ss ss ss}", "name", &script.name, "zone", &zone, "text",
                       &script.text) ||
        !reader_keep_text(reader, &script.name, TEXT_LINE, "a script's name"))
        return false;
    const struct rooms *rooms = reader->rooms;
    while ((size_t)script.zone < rooms->zone_count &&
           strcmp(rooms->zones[script.zone].name, zone) != 0)
        script.zone++;
    bool is_good = script_name_is_good(script.name) && strlen(script.text) <= LONGEST_SCRIPT &&
                   (size_t)script.zone < rooms->zone_count;
    for (size_t i = 0; i < scripts->count; i++)
        is_good &= strcmp(scripts->scripts[i].name, script.name) != 0;
    if (!is_good)
        return reader_refuse(reader, "the script \"%.80s\" has a bad name, zone or length",
                             script.name);
    scripts->scripts =
        memory_grow(scripts->scripts, scripts->count, &scripts->capacity, sizeof script);
    scripts->scripts[scripts->count++] = script;
    return true;
}

static void complain(void *context, size_t script, int line, const char *cause)
{
    const struct script_reader *scripts = context;
    reader_refuse(scripts->reader, "%s:%d: %s", scripts->scripts[script].name, line, cause);
}

bool scripts_read(struct part_reader *reader)
{
    struct script_reader scripts = {.reader = reader, .parts = json_array()};
    bool is_read = reader_each_block(reader, section, read_part, &scripts);
    if (is_read && scripts.count)
        is_read = adventure_compile_scripts(reader->world, reader->plan, scripts.scripts,
                                            scripts.count, complain, &scripts);
    json_decref(scripts.parts);
    free(scripts.scripts);
    return is_read;
}
