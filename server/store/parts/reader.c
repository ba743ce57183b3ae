#include "store/parts/reader.h"

#include <inttypes.h>

#include "common/text.h"
#include "store/parts/image.h"

bool reader_refuse(struct part_reader *reader, const char *format, ...)
{
    struct buffer cause = {0};
    struct buffer clean = {0};
    va_list arguments;
    va_start(arguments, format);
    if (reader->section)
        buffer_format(&cause, "in \"%s\", ", reader->section);
    buffer_format_list(&cause, format, arguments);
    va_end(arguments);
    text_clean(&clean, cause.data, cause.length);
    db_refuse(reader->db, "its world is missing or damaged: %s", buffer_text(&clean));
    buffer_free(&cause);
    buffer_free(&clean);
    return false;
}

struct block_walk {
    struct part_reader *reader;
    part_visitor *visit;
    void *context;
    int64_t next_block;
};

static bool visit_block(void *context, const struct world_part *part)
{
    struct block_walk *walk = context;
    unsigned char digest[PART_DIGEST_SIZE];
    digest_content(part, digest);
    if (memcmp(digest, part->digest, sizeof digest) != 0)
        return reader_refuse(walk->reader, "block %" PRId64 " has been changed", part->block);
    if (part->block < walk->next_block || part->block > MOST_ROOMS / ROOMS_PER_BLOCK)
        return reader_refuse(walk->reader, "block %" PRId64 " is out of place", part->block);
    walk->next_block = part->block + 1;
    walk->reader->parts_read++;
    return walk->visit(walk->context, part);
}

bool reader_each_block(struct part_reader *reader, const char *section, part_visitor *visit,
                       void *context)
{
    struct block_walk walk = {reader, visit, context, 0};
    reader->section = section;
    return db_each_part(reader->db, reader->id, section, visit_block, &walk);
}

json_t *reader_parse(struct part_reader *reader, const struct world_part *part)
{
    json_error_t error;
    json_t *value =
        json_loadb(part->content, part->length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error);
    if (!value)
        reader_refuse(reader, "block %" PRId64 " is not JSON: %s", part->block, error.text);
    return value;
}

struct only_part {
    struct part_reader *reader;
    json_t *value;
};

static bool parse_only_part(void *context, const struct world_part *part)
{
    struct only_part *only = context;
    if (part->block)
        return reader_refuse(only->reader, "block %" PRId64 " is out of place", part->block);
    only->value = reader_parse(only->reader, part);
    return only->value;
}

json_t *reader_load(struct part_reader *reader, const char *section)
{
    struct only_part only = {reader, NULL};
    if (!reader_each_block(reader, section, parse_only_part, &only)) {
        json_decref(only.value);
        return NULL;
    }
    if (!only.value)
        reader_refuse(reader, "there is nothing");
    return only.value;
}

bool reader_unpack(struct part_reader *reader, json_t *value, const char *format, ...)
{
    json_error_t error;
    va_list arguments;
    va_start(arguments, format);
    int failed = json_vunpack_ex(value, &error, JSON_STRICT, format, arguments);
    va_end(arguments);
    if (failed)
        return reader_refuse(reader, "the JSON has the wrong shape: %s", error.text);
    return true;
}

bool reader_expect_list(struct part_reader *reader, const json_t *list, const char *what,
                        size_t most)
{
    if (list && (!json_is_array(list) || json_array_size(list) > most))
        return reader_refuse(reader, "the %s must be a list of at most %zu", what, most);
    return true;
}

static bool is_clean(struct buffer *scratch, const char *text, size_t length, enum text_form form)
{
    buffer_clear(scratch);
    if (form == TEXT_PROSE)
        text_clean_lines(scratch, text);
    else
        text_clean(scratch, text, length);
    return scratch->length == length && !memcmp(buffer_text(scratch), text, length);
}

bool reader_keep_text(struct part_reader *reader, const char **text, enum text_form form,
                      const char *what)
{
    static const size_t longest[] = {[TEXT_WORD] = LONGEST_KEY,
                                     [TEXT_NAME] = LONGEST_ROOM_NAME,
                                     [TEXT_LINE] = LONGEST_TEXT,
                                     [TEXT_PROSE] = LONGEST_TEXT};
    if (!*text)
        return true;
    size_t length = strlen(*text);
    if (length > longest[form])
        return reader_refuse(reader, "%s is longer than %zu bytes", what, longest[form]);
    if (form == TEXT_WORD && !name_is_key(*text))
        return reader_refuse(reader, "%s is not letters, digits, _ and -: \"%s\"", what, *text);
    if (!is_clean(&reader->scratch, *text, length, form))
        return reader_refuse(reader, "%s is not plain text", what);
    *text = world_copy_text(reader->world, *text, length);
    return true;
}

bool reader_find_kind(struct part_reader *reader, const char *name,
                      const struct kind_filter *filter, const struct kind **kind)
{
    *kind = name ? world_kind(reader->world, name) : NULL;
    if (name && (!*kind || !filter->accepts(*kind)))
        return reader_refuse(reader, "\"%.60s\" is not %s", name, filter->name);
    return true;
}

bool reader_find_room(struct part_reader *reader, int64_t number, int32_t *room)
{
    if (number < 1 || !reader->rooms || !room_exists(reader->rooms, number - 1))
        return reader_refuse(reader, "there is no room %" PRId64, number);
    *room = (int32_t)(number - 1);
    return true;
}

bool reader_count_objects(struct part_reader *reader, int64_t count)
{
    if (count < 1 || count > MOST_OBJECTS - reader->object_count)
        return reader_refuse(reader, "there must be from 1 to %d characters and things",
                             MOST_OBJECTS);
    reader->object_count += count;
    return true;
}
