/* What even a million rooms have, and so is written and scanned without jansson:
 *
 *   names      ["Hall",null,"Attic"]
 *   exits      [{"north":2,"chute":3},{},{"down":1}]
 *              ["es","w",""]                     in a room file, where each leads to the next room
 *   contents   [{"lamp":1,"butler":2},{},{}]     in order, so a kind may come twice */
#include <inttypes.h>
#include <sys/param.h>

#include "common/json_text.h"
#include "store/parts/json_scan.h"
#include "store/parts/sections.h"

enum { MOST_EXITS = MOST_EXITS_IN_ROOM + STANDARD_EXITS /* with the ways back */ };
enum { RECENT_KINDS = 64 };

static const char way_letters[DIRECTION_COUNT] = {
    [NORTH] = 'n', [EAST] = 'e', [SOUTH] = 's', [WEST] = 'w'};

struct room_reader {
    struct part_reader *reader;
    const struct room_section *section;
    const char *at;
    struct buffer text;
    bool refused; /* with a cause of its own, rather than for its JSON */
    int32_t named_count;
    const struct kind *recent_kinds[RECENT_KINDS];
};

struct room_section {
    const char *name;
    /* Adds the room's element, and returns false if that says nothing. */
    bool (*write)(struct buffer *out, const struct rooms *rooms, int32_t room);
    bool (*read)(struct room_reader *in, int32_t room);
};

int32_t rooms_in_block(const struct rooms *rooms, int64_t block)
{
    return (int32_t)MAX(0, MIN(ROOMS_PER_BLOCK, rooms->count - block * ROOMS_PER_BLOCK));
}

/* Passes on the result of a check that gives its own cause. */
static bool checked(struct room_reader *in, bool sound)
{
    in->refused = !sound;
    return sound;
}

static bool refuse_room(struct room_reader *in, int32_t room, const char *why)
{
    return checked(in, reader_refuse(in->reader, "room %d %s", room + 1, why));
}

static bool write_name(struct buffer *out, const struct rooms *rooms, int32_t room)
{
    if (room_exists(rooms, room)) {
        json_text_string(out, NULL, room_name(rooms, room));
    } else {
        json_text_next(out, NULL);
        buffer_add_text(out, "null");
    }
    return true;
}

static bool read_name(struct room_reader *in, int32_t room)
{
    struct rooms *rooms = in->reader->rooms;
    in->named_count++;
    if (!rooms->columns && json_scan_null(&in->at))
        return true;
    if (!json_scan_string(&in->at, &in->text))
        return false;
    rooms->all[room].name = buffer_text(&in->text);
    return checked(
        in, reader_keep_text(in->reader, &rooms->all[room].name, TEXT_NAME, "a room's name"));
}

static void write_member(struct buffer *out, const char *name, int32_t number)
{
    json_text_string(out, NULL, name);
    buffer_add_char(out, ':');
    buffer_add_number(out, number);
}

/* Gives `add` each member's number, with its name in `in->text`. */
static bool read_members(struct room_reader *in, int32_t room,
                         bool (*add)(struct room_reader *in, int32_t room, int32_t number))
{
    if (!json_scan_mark(&in->at, '{'))
        return false;
    if (json_scan_mark(&in->at, '}'))
        return true;
    if (!room_exists(in->reader->rooms, room))
        return refuse_room(in, room, "does not exist");
    do {
        int32_t number;
        if (!json_scan_string(&in->at, &in->text) || !json_scan_mark(&in->at, ':') ||
            !json_scan_count(&in->at, &number) || !add(in, room, number))
            return false;
    } while (json_scan_mark(&in->at, ','));
    return json_scan_mark(&in->at, '}');
}

static bool write_exits(struct buffer *out, const struct rooms *rooms, int32_t room)
{
    if (rooms->columns) {
        json_text_open(out, NULL, '"');
        EACH_EXIT (exit, rooms, room) {
            assert(exit->name < DIRECTION_COUNT);
            buffer_add_char(out, way_letters[exit->name]);
        }
        buffer_add_char(out, '"');
    } else {
        json_text_open(out, NULL, '{');
        EACH_EXIT (exit, rooms, room)
            write_member(out, exit_name(rooms, exit), exit->to + 1);
        buffer_add_char(out, '}');
    }
    return rooms->all[room].first_exit != rooms->all[room + 1].first_exit;
}

static bool find_exit_name(struct room_reader *in, int32_t *name)
{
    struct rooms *rooms = in->reader->rooms;
    const char *text = buffer_text(&in->text);
    for (*name = 0; *name < STANDARD_EXITS; ++*name)
        if (*text == *rooms->exit_names[*name] && !strcmp(text, rooms->exit_names[*name]))
            return true;
    if (!*text || !checked(in, reader_keep_text(in->reader, &text, TEXT_NAME, "an exit's name")))
        return false;
    *name = rooms_add_exit_name(rooms, text);
    return true;
}

static bool add_exit(struct room_reader *in, int32_t room, int32_t number)
{
    struct rooms *rooms = in->reader->rooms;
    int32_t name, to;
    if (!find_exit_name(in, &name) || !checked(in, reader_find_room(in->reader, number, &to)))
        return false;
    for (size_t i = rooms->exit_count; i-- > 0 && rooms->exits[i].from == room;) {
        if ((int32_t)rooms->exits[i].name == name)
            return refuse_room(in, room, "has two exits of one name");
        if (rooms->exit_count - i >= MOST_EXITS)
            return refuse_room(in, room, "has too many exits");
    }
    rooms_add_exit(rooms, room, name, to, 0);
    return true;
}

static bool read_ways(struct room_reader *in, int32_t room)
{
    struct rooms *rooms = in->reader->rooms;
    int32_t columns = rooms->columns;
    int32_t column = room % columns;
    const int32_t beside[DIRECTION_COUNT] = {
        [NORTH] = room - columns,
        [EAST] = column + 1 < columns ? room + 1 : NO_ROOM,
        [SOUTH] = room + columns,
        [WEST] = column ? room - 1 : NO_ROOM,
    };
    if (!json_scan_mark(&in->at, '"'))
        return false;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        if (!json_scan_mark(&in->at, way_letters[way]))
            continue;
        if (beside[way] < 0 || beside[way] >= rooms->count)
            return refuse_room(in, room, "has an exit out of the rectangle");
        rooms_add_exit(rooms, room, way, beside[way], 0);
    }
    return json_scan_mark(&in->at, '"');
}

static bool read_exits(struct room_reader *in, int32_t room)
{
    if (in->reader->rooms->columns)
        return read_ways(in, room);
    return read_members(in, room, add_exit);
}

static bool write_contents(struct buffer *out, const struct rooms *rooms, int32_t room)
{
    json_text_open(out, NULL, '{');
    EACH_CONTENT (content, rooms, room)
        write_member(out, content->kind->name, content->count);
    buffer_add_char(out, '}');
    return rooms->all[room].first_content != rooms->all[room + 1].first_content;
}

static bool add_content(struct room_reader *in, int32_t room, int32_t count)
{
    const char *name = buffer_text(&in->text);
    unsigned hash;
    HASH_FNV(name, in->text.length, hash);
    const struct kind **kind = &in->recent_kinds[hash % RECENT_KINDS];
    bool known = *kind && !strcmp((*kind)->name, name);
    if (!known && !checked(in, reader_find_kind(in->reader, name, &object_kinds, kind)))
        return false;
    if (!checked(in, reader_count_objects(in->reader, count)))
        return false;
    rooms_add_content(in->reader->rooms, room, *kind, count);
    return true;
}

static bool read_contents(struct room_reader *in, int32_t room)
{
    return read_members(in, room, add_content);
}

/* The names come first, since they say which rooms exist. */
static const struct room_section sections[] = {
    {"names", write_name, read_name},
    {"exits", write_exits, read_exits},
    {"contents", write_contents, read_contents},
    {0},
};

void rooms_write(struct world_image *image, const struct rooms *rooms)
{
    struct buffer out = {0};
    for (const struct room_section *section = sections; section->name; section++) {
        for (int32_t block = 0; rooms_in_block(rooms, block); block++) {
            bool needed = false;
            buffer_clear(&out);
            buffer_add_char(&out, '[');
            for (int32_t i = 0, count = rooms_in_block(rooms, block); i < count; i++)
                needed |= section->write(&out, rooms, block * ROOMS_PER_BLOCK + i);
            buffer_add_char(&out, ']');
            if (needed)
                image_add(image, section->name, block, out.data, out.length);
        }
    }
    buffer_free(&out);
}

static bool read_block(void *context, const struct world_part *part)
{
    struct room_reader *in = context;
    int32_t count = rooms_in_block(in->reader->rooms, part->block);
    bool sound = count > 0;
    in->at = part->content;
    for (int32_t i = 0; sound && i < count; i++)
        sound = json_scan_mark(&in->at, i ? ',' : '[') &&
                in->section->read(in, (int32_t)part->block * ROOMS_PER_BLOCK + i);
    if (sound && json_scan_mark(&in->at, ']') && in->at == part->content + part->length)
        return true;
    if (in->refused)
        return false;
    return reader_refuse(in->reader, "block %" PRId64 " is not a list of %d rooms (at byte %td)",
                         part->block, count, in->at - part->content);
}

bool rooms_read(struct part_reader *reader)
{
    struct room_reader in = {.reader = reader};
    bool read = true;
    for (in.section = sections; read && in.section->name; in.section++) {
        read = reader_each_block(reader, in.section->name, read_block, &in);
        if (read && in.named_count != reader->rooms->count)
            read = reader_refuse(reader, "some rooms are missing");
    }
    buffer_free(&in.text);
    return read;
}
