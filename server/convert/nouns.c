/* The old games have one phrase for each kind, such as "a pair of boots". Here it has its parts. */
#include <ctype.h>
#include <strings.h>

#include "common/memory.h"
#include "common/text.h"
#include "convert/prose.h"
#include "convert/writer.h"
#include "load/manifest/manifest.h"

enum { LONGEST_SLUG = 24 };

struct noun {
    const char *words;
    const char *article; /* NULL if the usual "a" or "an" will do */
};

static bool ends_with(const char *text, size_t length, const char *ending)
{
    size_t tail = strlen(ending);
    return length >= tail && !strncmp(text + length - tail, ending, tail);
}

/* The end of the word that takes the plural: "pair" in "pair of boots". */
static size_t head_length(const char *noun)
{
    static const char *const joints[] = {" of ",   " with ", " in ",    " on ",     " for ",
                                         " from ", " to ",   " named ", " called ", " ("};
    size_t length = strlen(noun);
    for (size_t i = 0; i < COUNT_OF(joints); i++) {
        const char *joint = strstr(noun, joints[i]);
        if (joint && (size_t)(joint - noun) < length)
            length = (size_t)(joint - noun);
    }
    return length;
}

static bool looks_plural(const char *noun)
{
    size_t head = head_length(noun);
    return ends_with(noun, head, "s") && !ends_with(noun, head, "ss") &&
           !ends_with(noun, head, "us") && !ends_with(noun, head, "is");
}

/* The result lasts until `line` next changes. */
static struct noun split_noun(struct report *report, const struct old_kind *kind,
                              struct buffer *line)
{
    if (!*prose_line(report, kind->name, LONGEST_NOUN, line))
        prose_line(report, kind->keywords, LONGEST_NOUN, line);
    while (line->length && strchr(". ", line->data[line->length - 1]))
        line->length--;
    char *words = buffer_text(line);
    if (!*words || !strcasecmp(words, "null") || !strcmp(words, "~"))
        return (struct noun){"nameless one", NULL};
    char *rest = strchr(words, ' ');
    if (rest) {
        *rest = '\0';
        bool has_article = prose_has_word("a an the some", words);
        *rest++ = ' ';
        bool takes_an = text_starts_with_vowel(rest);
        if (has_article && (!strncasecmp(words, "some", 4) ||
                            (!strncasecmp(words, "the", 3) && looks_plural(rest) &&
                             islower((unsigned char)*rest))))
            return (struct noun){rest, "some"};
        if (has_article && !strncasecmp(words, "a ", 2) && takes_an)
            return (struct noun){rest, "a"};
        if (has_article && !strncasecmp(words, "an ", 3) && !takes_an)
            return (struct noun){rest, "an"};
        if (has_article)
            return (struct noun){rest, NULL};
    }
    if (!islower((unsigned char)*words))
        return (struct noun){words, "none"};
    return (struct noun){words, looks_plural(words) ? "some" : NULL};
}

/* NULL where an "s" at the end will do. */
static json_t *plural_of(struct noun noun)
{
    static const struct {
        const char *singular, *plural;
    } endings[] = {{"uman", "umans"},
                   {"haman", "hamans"},
                   {"lisman", "lismans"},
                   {"man", "men"},
                   {"child", "children"},
                   {"mouse", "mice"},
                   {"fish", "fish"},
                   {"sheep", "sheep"},
                   {"deer", "deer"},
                   {"staff", "staves"},
                   {"knife", "knives"},
                   {"thief", "thieves"},
                   {"loaf", "loaves"},
                   {"dwarf", "dwarves"},
                   {"lf", "lves"},
                   {"ay", "ays"},
                   {"ey", "eys"},
                   {"oy", "oys"},
                   {"uy", "uys"},
                   {"y", "ies"},
                   {"ch", "ches"},
                   {"sh", "shes"},
                   {"x", "xes"},
                   {"s", "ses"},
                   {"", "s"}};
    const char *words = noun.words;
    if (looks_plural(words) || (noun.article && !strcmp(noun.article, "some")))
        return json_string(words);
    size_t head = head_length(words);
    size_t i = 0;
    while (!ends_with(words, head, endings[i].singular))
        i++;
    size_t replaced = strlen(endings[i].singular);
    bool adds_s = !strncmp(endings[i].plural, endings[i].singular, replaced) &&
                  !strcmp(endings[i].plural + replaced, "s");
    if ((adds_s && !words[head]) || strlen(words) + strlen("ren") > LONGEST_NOUN)
        return NULL;
    return json_sprintf("%.*s%s%s", (int)(head - replaced), words, endings[i].plural, words + head);
}

void write_names(struct writer *writer, const struct old_kind *kind, const char *more_keywords,
                 json_t *entry)
{
    struct buffer line = {0};
    struct buffer keywords = {0};
    struct noun noun = split_noun(writer->report, kind, &line);
    entry_put_text(entry, "noun", noun.words);
    entry_put_text(entry, "article", noun.article);
    if (!noun.article || strcmp(noun.article, "none") != 0)
        entry_put(entry, "plural", plural_of(noun));
    /* Only the noun's last word, and the aliases, name it outright: "sword", for a sword of ice. */
    const char *last_word = strrchr(noun.words, ' ');
    bool ends_in_head = head_length(noun.words) == strlen(noun.words);
    buffer_format(&keywords, "%s %s", kind->keywords, more_keywords);
    char *rest =
        prose_keywords(writer->report, buffer_text(&keywords),
                       ends_in_head || !last_word ? noun.words : last_word, &writer->scratch);
    json_t *aliases = json_array();
    while (*rest)
        json_array_append_new(aliases, json_string(text_take_word(&rest)));
    entry_put(entry, "aliases", aliases);
    buffer_free(&line);
    buffer_free(&keywords);
}

/* "long_sword_3022". The number keeps it the same when the areas are converted again. */
static void name_kind(struct old_kind *kind, const char *fallback, const char *namesake)
{
    struct buffer line = {0};
    struct buffer name = {0};
    prose_slug(split_noun(&(struct report){0}, kind, &line).words, '_', LONGEST_SLUG, &name);
    if (!name.length)
        buffer_add_text(&name, fallback);
    buffer_format(&name, "_%d", kind->record.vnum);
    if (namesake && !strcmp(namesake, buffer_text(&name)))
        buffer_add_text(&name, "_obj");
    kind->kind_name = buffer_text(&name);
    buffer_free(&line);
}

void name_kinds(struct writer *writer)
{
    const struct old_world *model = writer->model;
    for (size_t i = 0; i < model->characters.count; i++)
        name_kind(&model->characters.all[i].kind, "character", NULL);
    for (size_t i = 0; i < model->things.count; i++) {
        struct old_kind *kind = &model->things.all[i].kind;
        const struct old_character *twin = old_world_character(model, kind->record.vnum);
        name_kind(kind, "thing", twin ? twin->kind.kind_name : NULL);
    }
}
