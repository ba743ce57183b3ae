/* A section for each key of a rulebook's text (load/manifest/rules/spelling.h), so that the views
 * need read only the flags or the quests. These, and the conditions and scenery in `details`, go
 * back through the manifest's reader, which checks them as it would a builder's. */
#include <assert.h>
#include <stdlib.h>

#include "common/memory.h"
#include "load/manifest/rules/spelling.h"
#include "store/parts/sections.h"

static const struct source stored = {.name = "its rules"};

enum { FLAGS, RULES, HABITS, TOPICS, QUESTS, SECTION_COUNT };
static const char *const sections[] = {"flags", "rules", "habits", "topics", "quests"};

struct rules_reader {
    struct reading reading;
    struct manifest manifest;
    struct buffer faults;
    const struct node *values[SECTION_COUNT];
    size_t section; /* the one being read */
};

void rules_write(struct world_image *image, const struct rulebook *rulebook)
{
    if (!rulebook)
        return;
    json_t *whole = json_loads(rulebook->text, 0, NULL);
    assert(whole);
    for (size_t i = 0; i < SECTION_COUNT; i++)
        if (json_object_get(whole, sections[i]))
            image_add_json(image, sections[i], 0, json_incref(json_object_get(whole, sections[i])));
    json_decref(whole);
}

/* NULL for what is left out. */
static const struct node *node_of(struct manifest *manifest, json_t *value)
{
    if (!value)
        return NULL;
    return node_unless_null(document_from_json(&manifest->document, &stored, value));
}

static bool is_sound(struct part_reader *reader)
{
    const char *faults = buffer_text(&reader->rules->faults);
    const char *cause = strstr(faults, ": ");
    if (cause)
        return reader_refuse(reader, "%.*s", (int)strcspn(cause + 2, "\n"), cause + 2);
    return true;
}

static bool read_part(void *context, const struct world_part *part)
{
    /* Keys are not counted against the limit, and this leaves room for them. */
    const size_t longest = (size_t)2 * MOST_RULEBOOK_MEGABYTES << 20;
    struct part_reader *reader = context;
    struct rules_reader *rules = reader->rules;
    if (part->block || part->length > longest)
        return reader_refuse(reader, "a block is out of place, or too long");
    json_t *value = reader_parse(reader, part);
    if (!value)
        return false;
    rules->values[rules->section] = node_of(&rules->manifest, value);
    json_decref(value);
    return true;
}

bool rules_read_flags(struct part_reader *reader)
{
    static const struct node top = {.text = "", .source = &stored, .type = NODE_NULL};
    struct rules_reader *rules = reader->rules = memory_new(1, sizeof *rules);
    struct manifest *manifest = &rules->manifest;
    rules->reading = (struct reading){.world = reader->world, .faults.text = &rules->faults};
    document_start(&manifest->document, &rules->reading);
    manifest->draft = (struct draft){.stage = reader->world->stages[0], .plan = reader->plan};
    manifest->files = memory_new(1, sizeof *manifest->files);
    manifest->files[manifest->file_count++].top = &top;
    for (; rules->section < SECTION_COUNT; rules->section++)
        if (!reader_each_block(reader, sections[rules->section], read_part, reader))
            return false;
    manifest->files[0].sections[SECTION_FLAGS] = rules->values[FLAGS];
    manifest->files[0].sections[SECTION_RULES] = rules->values[RULES];
    manifest->files[0].sections[SECTION_QUESTS] = rules->values[QUESTS];
    reader->section = sections[FLAGS];
    manifest_read_flags(manifest);
    return is_sound(reader);
}

struct rulebook_draft *rules_draft(const struct part_reader *reader)
{
    return reader->rules->manifest.rules;
}

size_t rules_count(const struct part_reader *reader)
{
    return node_item_count(reader->rules->values[RULES]);
}

bool rules_read_details(struct part_reader *reader, json_t *variants, json_t *scenery,
                        struct room_details *details)
{
    struct manifest *manifest = &reader->rules->manifest;
    details->variants = manifest_variants(manifest, node_of(manifest, variants));
    manifest_read_scenery(manifest, node_of(manifest, scenery), details);
    return is_sound(reader);
}

bool rules_read_barrier(struct part_reader *reader, json_t *conditions, json_t *refusal,
                        json_t *hidden, struct exit *exit)
{
    struct manifest *manifest = &reader->rules->manifest;
    struct barrier barrier = {node_of(manifest, conditions), node_of(manifest, refusal),
                              node_of(manifest, hidden)};
    struct door side;
    if (manifest_read_barrier(manifest, barrier, exit->door, &side))
        exit->door = rooms_add_door(reader->rooms, side);
    return is_sound(reader);
}

/* Each entry has a kind's topics, or else the rest of its habits. */
static void note_habits(struct manifest *manifest, const struct node *node, bool are_topics)
{
    struct document *document = &manifest->document;
    size_t count = document_pair_count(document, node, "the kinds");
    if (!manifest_check_count(manifest, node, count, MOST_KINDS, "kinds"))
        return;
    for (size_t i = 0; i < count; i++) {
        struct pair pair = node_pair(node, i);
        struct written_habits written = {.entry = pair.key,
                                         .kind = manifest_kind(manifest, pair.key, &object_kinds)};
        if (!written.kind)
            continue;
        if (are_topics)
            written.values[HABIT_TOPICS] = pair.value;
        else
            document_fields(document, pair.value, "a kind", habit_keys, written.values);
        manifest_note_habits(manifest, written);
    }
}

bool rules_read(struct part_reader *reader)
{
    struct manifest *manifest = &reader->rules->manifest;
    reader->section = "rules";
    note_habits(manifest, reader->rules->values[HABITS], false);
    note_habits(manifest, reader->rules->values[TOPICS], true);
    manifest_read_rulebook(manifest);
    manifest_spell_rulebook(manifest);
    bool sound = is_sound(reader);
    reader->section = "plan";
    return sound;
}

void rules_reader_free(struct rules_reader *rules)
{
    if (!rules)
        return;
    manifest_free(&rules->manifest);
    buffer_free(&rules->faults);
    free(rules);
}
