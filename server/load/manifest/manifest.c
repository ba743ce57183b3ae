#include "load/manifest/manifest.h"

#include <stdlib.h>

#include "common/memory.h"
#include "load/formats.h"

enum section {
    ROOMS,
    TITLE,
    STORY,
    ENDING,
    ENTRANCE,
    GOAL,
    COLUMNS,
    DESCRIPTIONS,
    KINDS,
    LOCKS,
    PLACE,
    CABINETS,
    SECTION_COUNT
};

static const char *const section_keys[SECTION_COUNT + 1] = {
    "rooms",   "title",        "story", "ending", "entrance", "goal",
    "columns", "descriptions", "kinds", "locks",  "place",    "cabinets",
};

static void read_columns(struct manifest *manifest, const yaml_node_t *section)
{
    static const char *const keys[COUNT_LINES + 1] = {"players", "things"};
    const yaml_node_t *lists[COUNT_LINES];
    document_fields(&manifest->document, section, "\"columns\"", keys, lists);
    for (size_t line = 0; line < COUNT_LINES; line++) {
        size_t count = document_item_count(lists[line]);
        if (count > MOST_NUMBERS_IN_LINE)
            MANIFEST_FAULT(manifest, lists[line], "there are more columns than the limit of %d",
                           MOST_NUMBERS_IN_LINE);
        for (size_t column = 0; lists[line] && column < MOST_NUMBERS_IN_LINE; column++) {
            const yaml_node_t *item =
                column < count ? document_item(&manifest->document, lists[line], column) : NULL;
            manifest->draft.columns[line][column] = manifest_kind(manifest, item, &role_piece);
        }
    }
}

static void read_descriptions(struct manifest *manifest, const yaml_node_t *section)
{
    struct document *document = &manifest->document;
    size_t count = document_pair_count(document, section, "\"descriptions\"");
    if (!count)
        return;
    size_t room_count = (size_t)manifest->draft.rooms.room_count;
    const char **descriptions =
        world_allocate(manifest_world(manifest), room_count, sizeof(char *));
    size_t *lines = memory_new(room_count, sizeof *lines);
    for (size_t i = 0; i < count; i++) {
        struct pair pair = document_pair(document, section, i);
        int32_t cell = manifest_room(manifest, pair.key);
        if (cell == NO_CELL)
            continue;
        if (lines[cell])
            MANIFEST_FAULT(manifest, pair.key, ROOM " is described twice, here and on line %zu",
                           ROOM_OF(&manifest->draft, cell), lines[cell]);
        lines[cell] = node_line(pair.key);
        const char *text = document_line(document, pair.value, "a description");
        descriptions[cell] = text && *text ? text : NULL;
    }
    free(lines);
    manifest->draft.stage->room_descriptions = descriptions;
}

static void read_story(struct manifest *manifest, const yaml_node_t *const *sections)
{
    struct draft *draft = &manifest->draft;
    const char *title = document_line(&manifest->document, sections[TITLE], "the title");
    if (title && *title)
        draft->stage->title = title;
    draft->plan->story = document_prose(&manifest->document, sections[STORY], "the story");
    draft->plan->ending = document_prose(&manifest->document, sections[ENDING], "the ending");
    if (sections[ENTRANCE])
        draft->plan->entrance = manifest_room(manifest, sections[ENTRANCE]);
    if (sections[GOAL])
        draft->goal_line = node_line(sections[GOAL]);
    if (!node_says(sections[GOAL], "none"))
        draft->plan->goal = manifest_kind(manifest, sections[GOAL], &role_goal);
}

static void read_sections(struct manifest *manifest, const yaml_node_t *top)
{
    struct document *document = &manifest->document;
    const struct faults *faults = &document->reading->faults;
    const yaml_node_t *sections[SECTION_COUNT];
    if (document_fields(document, top, "a manifest", section_keys, sections))
        document_require(document, top, sections[ROOMS], section_keys[ROOMS]);
    const char *file = document_word(document, sections[ROOMS], "the room file's name");
    struct source source;
    if (!file ||
        !reading_open(document->reading, file, &document->source, node_line(sections[ROOMS]),
                      &source) ||
        !draft_start(&manifest->draft, &source))
        return;
    /* Everything else names kinds, so a mistake in them would only be repeated. */
    size_t earlier_faults = faults->count;
    manifest_read_kinds(manifest, sections[KINDS]);
    if (faults->count == earlier_faults)
        read_columns(manifest, sections[COLUMNS]);
    if (faults->count > earlier_faults)
        return;
    read_story(manifest, sections);
    read_descriptions(manifest, sections[DESCRIPTIONS]);
    manifest_read_locks(manifest, sections[LOCKS]);
    manifest_read_placements(manifest, sections[PLACE]);
    manifest_read_cabinets(manifest, sections[CABINETS]);
    draft_finish(&manifest->draft);
}

void formats_read_manifest(struct reading *reading, const struct source *source)
{
    struct manifest manifest = {
        .document = {.reading = reading, .source = *source},
        .draft = {.reading = reading, .manifest = *source},
    };
    const yaml_node_t *top = document_open(&manifest.document);
    if (top)
        read_sections(&manifest, top);
    manifest_forget_names(&manifest);
    draft_free(&manifest.draft);
    document_close(&manifest.document);
}
