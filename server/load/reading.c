#include "load/reading.h"

#include <errno.h>
#include <strings.h>
#include <utf8proc.h>

#include "common/file.h"
#include "common/text.h"

enum { MOST_BYTES = MOST_SOURCE_MEGABYTES << 20 };

/* Returns 0 or an errno. */
static int read_file(const char *directory, const char *name, struct buffer *bytes)
{
    struct buffer path = {0};
    buffer_format(&path, "%s%s", directory && name[0] != '/' ? directory : "", name);
    int error = file_read(buffer_text(&path), MOST_BYTES, bytes);
    buffer_free(&path);
    return error;
}

static const struct source *find_source(const struct source *sources, size_t count,
                                        const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (!strcmp(sources[i].name, name))
            return &sources[i];
    return NULL;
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

/* Makes every CR LF and CR an LF, in a copy if there are any. */
static void unify_line_ends(struct source *source, struct buffer *copy)
{
    if (!memchr(source->bytes, '\r', source->length))
        return;
    buffer_reserve(copy, source->length);
    for (size_t at = 0; at < source->length; at++) {
        char byte = source->bytes[at];
        if (byte != '\n' || !at || source->bytes[at - 1] != '\r')
            copy->data[copy->length++] = (char)(byte == '\r' ? '\n' : byte);
    }
    source->bytes = copy->data;
    source->length = copy->length;
}

/* The offset of the first NUL or byte that is not UTF-8, or the length. */
static size_t text_length(const struct source *source)
{
    const uint8_t *bytes = (const uint8_t *)source->bytes;
    size_t at = 0;
    while (at < source->length) {
        if (bytes[at] > 0 && bytes[at] < 0x80) {
            at++;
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

static bool keep(struct reading *reading, struct source *source)
{
    if (source->length > MOST_BYTES) {
        fault_add(&reading->faults, source, 1, "the file is larger than the limit of %d MB",
                  MOST_SOURCE_MEGABYTES);
        return false;
    }
    if (drop_mark(source, "\xff\xfe") || drop_mark(source, "\xfe\xff")) {
        fault_add(&reading->faults, source, 1,
                  "the file's characters are in UTF-16 (\"Unicode\"); save it as UTF-8");
        return false;
    }
    while (drop_mark(source, "\xef\xbb\xbf"))
        continue;
    struct buffer copy = {0};
    unify_line_ends(source, &copy);
    bool good = check_text(source, &reading->faults);
    if (good)
        *source = *world_add_source(reading->world, source->name, source->bytes, source->length);
    buffer_free(&copy);
    return good;
}

bool reading_open(struct reading *reading, const char *name, const struct source *asker,
                  size_t line, struct source *source)
{
    const struct source *found =
        find_source(reading->world->sources, reading->world->source_count, name);
    if (found) {
        *source = *found;
        return true;
    }
    struct buffer bytes = {0};
    int error = 0;
    if (reading->shelf) {
        found = find_source(reading->shelf, reading->shelf_count, name);
        error = found ? 0 : ENOENT;
    } else {
        error = read_file(reading->faults.directory, name, &bytes);
    }
    *source = found ? *found : (struct source){name, buffer_text(&bytes), bytes.length};
    if (error)
        fault_add(&reading->faults, asker ? asker : source, line, "cannot read %s: %s",
                  asker ? name : "the file", strerror(error));
    bool kept = !error && keep(reading, source);
    buffer_free(&bytes);
    return kept;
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
