#include "load/reading.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <utf8proc.h>

#include "common/file.h"
#include "common/memory.h"
#include "common/text.h"

struct open_file {
    struct source source; /* its name and bytes are in these two */
    char *name;
    struct buffer bytes;
};

static size_t most_bytes(const struct reading *reading)
{
    return (size_t)(reading->most_megabytes ? reading->most_megabytes : MOST_SOURCE_MEGABYTES)
           << 20;
}

/* These two return 0 or an errno. */
static int read_from_disk(const struct reading *reading, const char *name, struct buffer *bytes)
{
    const char *directory = reading->faults.directory;
    struct buffer path = {0};
    buffer_format(&path, "%s%s", directory && name[0] != '/' ? directory : "", name);
    int error = file_read(buffer_text(&path), most_bytes(reading), bytes);
    buffer_free(&path);
    return error;
}

static int copy_given(const struct reading *reading, const char *name, struct buffer *bytes)
{
    for (size_t i = 0; i < reading->given_count; i++) {
        if (!strcmp(reading->given[i].name, name)) {
            buffer_add(bytes, reading->given[i].bytes, reading->given[i].length);
            return 0;
        }
    }
    return ENOENT;
}

/* A file that is not a text has no bytes, and document_parse() goes to the tree for it. */
static int read_bytes(const struct reading *reading, const char *name, struct buffer *bytes)
{
    if (reading->given)
        return copy_given(reading, name, bytes);
    if (!reading->tree)
        return read_from_disk(reading, name, bytes);
    const json_t *file = json_object_get(reading->tree, name);
    buffer_add(bytes, json_string_value(file), json_string_length(file));
    return file ? 0 : ENOENT;
}

static bool drop_mark(struct source *source, const char *mark)
{
    size_t length = strlen(mark);
    if (source->length < length || memcmp(source->bytes, mark, length) != 0)
        return false;
    source->bytes += length;
    source->length -= length;
    return true;
}

/* Makes every CR LF and CR an LF, in place, and returns the new length. */
static size_t unify_line_ends(char *text, size_t length)
{
    if (!memchr(text, '\r', length))
        return length;
    size_t kept = 0;
    for (size_t at = 0; at < length; at++) {
        if (text[at] != '\r')
            text[kept++] = text[at];
        else if (text[at + 1] != '\n')
            text[kept++] = '\n';
    }
    text[kept] = '\0';
    return kept;
}

/* True if the next eight bytes are all ASCII, and none is a NUL. */
static bool are_ascii(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return !((word | (word - 0x0101010101010101)) & 0x8080808080808080);
}

/* The offset of the first NUL or byte that is not UTF-8, or the length. */
static size_t text_length(const struct source *source)
{
    const uint8_t *bytes = (const uint8_t *)source->bytes;
    size_t at = 0;
    while (at < source->length) {
        if (source->length - at >= sizeof(uint64_t) && are_ascii(bytes + at)) {
            at += sizeof(uint64_t);
            continue;
        }
        int32_t character;
        utf8proc_ssize_t size =
            utf8proc_iterate(bytes + at, (utf8proc_ssize_t)(source->length - at), &character);
        if (size <= 0 || !character)
            break;
        at += (size_t)size;
    }
    return at;
}

static bool check_text(const struct source *source, struct faults *faults)
{
    size_t length = text_length(source);
    if (length == source->length)
        return true;
    size_t line = 1;
    for (size_t at = 0; at < length; at++)
        line += source->bytes[at] == '\n';
    fault_add(faults, source, line,
              "the byte 0x%02X is not a character of UTF-8 text; save the file as plain text, in "
              "UTF-8",
              (uint8_t)source->bytes[length]);
    return false;
}

static bool make_text(struct reading *reading, struct open_file *file)
{
    struct source *source = &file->source;
    if (source->length > most_bytes(reading)) {
        fault_add(&reading->faults, source, 1, "the file is larger than the limit of %zu MB",
                  most_bytes(reading) >> 20);
        return false;
    }
    if (drop_mark(source, "\xff\xfe") || drop_mark(source, "\xfe\xff")) {
        fault_add(&reading->faults, source, 1,
                  "the file's characters are in UTF-16 (\"Unicode\"); save it as UTF-8");
        return false;
    }
    while (drop_mark(source, "\xef\xbb\xbf"))
        continue;
    char *start = file->bytes.data + (file->bytes.length - source->length);
    source->length = unify_line_ends(start, source->length);
    return check_text(source, &reading->faults);
}

static void close_file(struct open_file *file)
{
    buffer_free(&file->bytes);
    free(file->name);
    free(file);
}

const struct source *reading_open(struct reading *reading, const char *name, struct origin asker)
{
    for (size_t i = 0; i < reading->file_count; i++)
        if (!strcmp(reading->files[i]->name, name))
            return &reading->files[i]->source;
    struct open_file *file = memory_new(1, sizeof *file);
    file->name = memory_copy_text(name);
    int error = read_bytes(reading, name, &file->bytes);
    file->source = (struct source){file->name, buffer_text(&file->bytes), file->bytes.length};
    if (error && asker.source)
        fault_at(&reading->faults, asker, "cannot read %s: %s", name, strerror(error));
    else if (error)
        fault_add(&reading->faults, &file->source, 0, "cannot read the file: %s", strerror(error));
    if (error || !make_text(reading, file)) {
        close_file(file);
        return NULL;
    }
    reading->files = memory_grow(reading->files, reading->file_count, &reading->file_capacity,
                                 sizeof(struct open_file *));
    reading->files[reading->file_count++] = file;
    return &file->source;
}

/* Databases of format 1 hold these digests, so the recipe cannot change. */
void reading_digest(const struct reading *reading, char digest[WORLD_DIGEST_SIZE])
{
    unsigned char bytes[WORLD_DIGEST_SIZE / 2];
    crypto_generichash_state state;
    if (sodium_init() < 0)
        abort();
    crypto_generichash_init(&state, NULL, 0, sizeof bytes);
    for (size_t i = 0; i < reading->file_count; i++) {
        const struct source *source = &reading->files[i]->source;
        char length[24];
        int digits = snprintf(length, sizeof length, "%zu:", source->length);
        crypto_generichash_update(&state, (const unsigned char *)length, (size_t)digits);
        crypto_generichash_update(&state, (const unsigned char *)source->bytes, source->length);
    }
    crypto_generichash_final(&state, bytes, sizeof bytes);
    sodium_bin2hex(digest, WORLD_DIGEST_SIZE, bytes, sizeof bytes);
}

void reading_name_files(const struct reading *reading)
{
    struct world *world = reading->world;
    world->file_count = reading->file_count;
    world->file_names = world_allocate(world, world->file_count, sizeof *world->file_names);
    for (size_t i = 0; i < world->file_count; i++) {
        const char *name = reading->files[i]->name;
        world->file_names[i] = world_copy_text(world, name, strlen(name));
    }
}

void reading_free(struct reading *reading)
{
    for (size_t i = 0; i < reading->file_count; i++)
        close_file(reading->files[i]);
    free(reading->files);
}

const struct world *reading_earlier_version(const struct reading *reading)
{
    if (reading->previous && world_is_same(reading->world, reading->previous))
        return reading->previous;
    return NULL;
}

static bool is_plain(const char *text, size_t length)
{
    for (size_t at = 0; at < length; at++)
        if (text[at] < ' ' || text[at] > '~')
            return false;
    return length && text[0] != ' ' && text[length - 1] != ' ';
}

const char *reading_keep_text(struct reading *reading, const char *text, size_t length)
{
    if (is_plain(text, length))
        return world_copy_text(reading->world, text, length);
    struct buffer clean = {0};
    text_clean(&clean, text, length);
    const char *trimmed = text_trim(buffer_text(&clean));
    const char *kept = world_copy_text(reading->world, trimmed, strlen(trimmed));
    buffer_free(&clean);
    return kept;
}

const char *reading_stem(struct reading *reading, const char *name)
{
    name = basename(name);
    const char *dot = strrchr(name, '.');
    return reading_keep_text(reading, name,
                             dot && dot > name ? (size_t)(dot - name) : strlen(name));
}

bool name_has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && !strcasecmp(dot, extension);
}
