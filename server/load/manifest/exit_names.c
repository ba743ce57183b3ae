/* Reads the name of an exit, which players must be able to type. */
#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "games/names.h"
#include "games/typing.h"
#include "load/manifest/exits.h"

/* One of the twelve, however it is spelt: "ne", "north-east". Else NO_DIRECTION. */
static int32_t standard_name(const char *word)
{
    char joined[sizeof "northeast"] = "";
    size_t start = strcspn(word, " -_");
    if (start != strlen("north") || strlen(word) != strlen("north east"))
        return standard_exit_from_word(word);
    memcpy(joined, word, start);
    memcpy(joined + start, word + start + 1, sizeof "east");
    return standard_exit_from_word(joined);
}

static void add_single_spaced(struct buffer *out, const char *text)
{
    struct buffer clean = {0};
    text_clean(&clean, text, strlen(text));
    for (char *rest = text_trim(buffer_text(&clean)); *rest;) {
        if (out->length)
            buffer_add_char(out, ' ');
        buffer_add_text(out, text_take_word(&rest));
    }
    buffer_free(&clean);
}

/* Why typing the name would not take the exit, or NULL. */
static const char *why_untypable(const char *name)
{
    const char *next = NULL;
    if (line_is_reserved(name))
        return "its first word is a command that no world may override";
    if (strchr(name, ',') || *line_find_break(name, &next) || word_is_among(name, "then"))
        return "a comma, a semicolon or the word \"then\" would split it in two";
    if (line_speech_mark(name))
        return "a line that starts with a quote or a colon is speech";
    return NULL;
}

static int32_t add_own_name(struct manifest *manifest, const struct node *node, const char *name)
{
    struct rooms *rooms = manifest_rooms(manifest);
    size_t length = strlen(name);
    if (!length || text_count_characters(name, length) > LONGEST_KEY) {
        MANIFEST_FAULT(manifest, node, "an exit's name must be from 1 to %d characters long",
                       LONGEST_KEY);
        return NO_DIRECTION;
    }
    const char *cause = why_untypable(name);
    if (cause) {
        MANIFEST_FAULT(manifest, node, "no player could take an exit called \"%s\": %s", name,
                       cause);
        return NO_DIRECTION;
    }
    return rooms_add_exit_name(rooms, world_copy_text(manifest_world(manifest), name, length));
}

int32_t manifest_exit_name(struct manifest *manifest, const struct node *node)
{
    const char *word = document_word(&manifest->document, node, "an exit's name");
    if (!word)
        return NO_DIRECTION;
    int32_t name = standard_name(word);
    if (name != NO_DIRECTION)
        return name;
    struct buffer tidy = {0};
    add_single_spaced(&tidy, word);
    name = standard_name(buffer_text(&tidy));
    if (name == NO_DIRECTION)
        name = add_own_name(manifest, node, buffer_text(&tidy));
    buffer_free(&tidy);
    return name;
}
