#include "load/load.h"

#include "games/arcade/collect/collect.h"
#include "games/arcade/maze/maze.h"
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

struct stage *load_board(struct world *world, const char *game, const char *name,
                         const char *drawing, struct buffer *faults)
{
    struct faults list = {.text = faults};
    const struct source source = {name, drawing, strlen(drawing)};
    if (!strcmp(game, collect_rules.name))
        return board_read_ber(world, &source, name, &list);
    if (!strcmp(game, maze_rules.name))
        return board_read_maze(world, &source, name, &list);
    fault_add(&list, &source, 0, "there is no tile game called \"%s\"", game);
    return NULL;
}

static void read_room_file(struct reading *reading, const struct source *source)
{
    struct draft draft;
    draft_start(&draft, reading, source);
    if (draft_read_room_file(&draft, source)) {
        draft_place_counts(&draft);
        rooms_finish(draft.stage->rooms);
        draft_finish(&draft);
    }
    draft_free(&draft);
}

static void read_first_file(struct reading *reading, const struct source *source)
{
    const char *name = source->name;
    /* A save of format 1 may hold a board with such a name, so only a file on disk is refused. */
    if (formats_is_board(name) && strrchr(name, '.') == name && !reading->given && !reading->tree)
        fault_add(&reading->faults, source, 0,
                  "the file's name is only the extension; call it something like \"map%s\"", name);
    else if (formats_is_board(name))
        formats_read_board(reading, source, reading->world->id);
    else if (name_has_extension(name, ".yaml") || name_has_extension(name, ".yml"))
        formats_read_manifest(reading, source);
    else
        read_room_file(reading, source);
}

struct world *formats_read_world(struct reading *reading, const char *name)
{
    struct world *world = reading->world = world_new();
    world->id = reading_stem(reading, name);
    const struct source *source = reading_open(reading, name, (struct origin){0});
    if (source)
        read_first_file(reading, source);
    if (reading->faults.count) {
        world_release(world);
        world = NULL;
    } else {
        /* Ids match in any case, but the tables of scores go by the spelling. */
        const struct world *earlier = reading_earlier_version(reading);
        if (earlier)
            world->id = world_copy_text(world, earlier->id, strlen(earlier->id));
        world_add_behaviours(world, NULL, common_behaviours, NULL);
        world->title = world->stages[0]->title;
        if (!reading->tree)
            reading_name_files(reading);
        if (!reading->only_checks && !reading->tree)
            reading_digest(reading, world->files_digest);
    }
    reading_free(reading);
    return world;
}

/* Adds the path's folder to `directory`, and returns the file's name. */
static const char *split_path(const char *path, struct buffer *directory)
{
    const char *name = *basename(path) ? basename(path) : path;
    buffer_add(directory, path, (size_t)(name - path));
    return name;
}

static struct world *read_file(const char *path, struct reading reading, struct buffer *faults,
                               struct buffer *warnings)
{
    struct buffer directory = {0};
    const char *name = split_path(path, &directory);
    struct faults warning_list = {.text = warnings, .directory = buffer_text(&directory)};
    reading.faults = (struct faults){.text = faults, .directory = warning_list.directory};
    reading.warnings = warnings ? &warning_list : NULL;
    struct world *world = formats_read_world(&reading, name);
    buffer_free(&directory);
    return world;
}

struct world *load_world_file(const char *path, const struct world *previous, struct buffer *faults)
{
    return load_world_file_with_warnings(path, previous, faults, NULL);
}

struct world *load_world_file_with_warnings(const char *path, const struct world *previous,
                                            struct buffer *faults, struct buffer *warnings)
{
    return read_file(path, (struct reading){.previous = previous}, faults, warnings);
}

struct world *formats_read_file(const char *path, const struct world *previous,
                                struct buffer *faults, struct buffer *warnings)
{
    return read_file(path, (struct reading){.previous = previous, .only_checks = true}, faults,
                     warnings);
}

struct world *load_world_sources(const struct source *sources, size_t count,
                                 const struct world *previous, struct buffer *faults)
{
    if (!count) {
        buffer_add_text(faults, "the world has no files\n");
        return NULL;
    }
    struct reading reading = {
        .previous = previous, .faults = {.text = faults}, .given = sources, .given_count = count};
    return formats_read_world(&reading, sources[0].name);
}

bool load_files_digest(const char *path, const char *const *names, size_t count,
                       char digest[WORLD_DIGEST_SIZE])
{
    struct buffer directory = {0}, unheard = {0};
    const char *first = split_path(path, &directory);
    struct reading reading = {.faults = {.text = &unheard, .directory = buffer_text(&directory)}};
    bool good = reading_open(&reading, first, (struct origin){0});
    for (size_t i = 1; i < count && good; i++)
        good = reading_open(&reading, names[i], (struct origin){0});
    if (good)
        reading_digest(&reading, digest);
    reading_free(&reading);
    buffer_free(&directory);
    buffer_free(&unheard);
    return good;
}
