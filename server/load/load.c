#include "load/load.h"

#include "games/players.h"
#include "load/boards/boards.h"
#include "load/draft.h"
#include "load/formats.h"

bool formats_is_board(const char *file_name)
{
    return name_has_extension(file_name, ".ber") || name_has_extension(file_name, ".maze");
}

struct stage *formats_read_board(struct reading *reading, const struct source *source,
                                 const char *name)
{
    if (name_has_extension(source->name, ".ber"))
        return board_read_ber(reading->world, source, name, &reading->faults);
    return board_read_maze(reading->world, source, name, &reading->faults);
}

static void read_room_file(struct reading *reading, const struct source *source)
{
    struct draft draft = {.reading = reading};
    if (draft_start(&draft, source)) {
        draft_place_counts(&draft, 0);
        draft_finish(&draft);
    }
    draft_free(&draft);
}

static struct world *read_world(struct reading *reading, const char *name)
{
    struct world *world = reading->world = world_new();
    struct source source;
    if (reading_open(reading, name, NULL, 0, &source)) {
        if (formats_is_board(name))
            formats_read_board(reading, &source, reading_stem(reading, name));
        else if (name_has_extension(name, ".yaml") || name_has_extension(name, ".yml"))
            formats_read_manifest(reading, &source);
        else
            read_room_file(reading, &source);
    }
    if (reading->faults.count) {
        world_release(world);
        return NULL;
    }
    world_add_behaviours(world, common_behaviours);
    world->title = world->stages[0]->title;
    return world;
}

struct world *formats_read_file(const char *path, struct buffer *faults, struct buffer *warnings)
{
    const char *name = *basename(path) ? basename(path) : path;
    struct buffer directory = {0};
    buffer_add(&directory, path, (size_t)(name - path));
    struct faults warning_list = {.text = warnings, .directory = buffer_text(&directory)};
    struct reading reading = {
        .faults = {.text = faults, .directory = warning_list.directory},
        .warnings = warnings ? &warning_list : NULL,
    };
    struct world *world = read_world(&reading, name);
    buffer_free(&directory);
    return world;
}

struct world *load_world_file(const char *path, struct buffer *faults)
{
    return formats_read_file(path, faults, NULL);
}

struct world *load_world_sources(const struct source *sources, size_t count, struct buffer *faults)
{
    if (!count) {
        buffer_add_text(faults, "the world has no files\n");
        return NULL;
    }
    struct reading reading = {.faults = {.text = faults}, .shelf = sources, .shelf_count = count};
    return read_world(&reading, sources[0].name);
}
