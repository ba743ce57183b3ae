#include "load/manifest/manifest.h"

#include <stdlib.h>

#include "common/memory.h"
#include "load/formats.h"
#include "load/manifest/confinement.h"
#include "load/manifest/rules/spelling.h"

static void read_columns(struct manifest *manifest, const struct node *section)
{
    static const char *const keys[COUNT_LINES + 1] = {"players", "things"};
    const struct node *lists[COUNT_LINES];
    if (section && !manifest->draft.room_file.source) {
        MANIFEST_FAULT(manifest, section,
                       "\"columns\" is only for a room file; a written room has \"contents\"");
        return;
    }
    document_fields(&manifest->document, section, "\"columns\"", keys, lists);
    for (size_t line = 0; line < COUNT_LINES; line++) {
        size_t count = node_item_count(lists[line]);
        if (count > MOST_NUMBERS_IN_LINE)
            MANIFEST_FAULT(manifest, lists[line], "there are more columns than the limit of %d",
                           MOST_NUMBERS_IN_LINE);
        for (size_t column = 0; lists[line] && column < MOST_NUMBERS_IN_LINE; column++) {
            const struct node *item = column < count ? node_item(lists[line], column) : NULL;
            manifest->draft.columns[line][column] = manifest_kind(manifest, item, &object_kinds);
        }
    }
}

static struct room_details *details_to_change(struct manifest *manifest, int32_t room)
{
    struct rooms *rooms = manifest_rooms(manifest);
    struct room_details *details =
        manifest_keep(manifest, room_details(rooms, room), 1, sizeof *details);
    rooms->all[room].details = details;
    return details;
}

/* `earlier` is where the room was described before, or zeroed. */
static void describe_room(struct manifest *manifest, struct pair pair, int32_t room,
                          struct origin earlier)
{
    struct rooms *rooms = manifest_rooms(manifest);
    if (earlier.source)
        MANIFEST_FAULT(manifest, pair.key, "%s is described twice, here and %s",
                       ROOM_LABEL(rooms, room), ORIGIN_LABEL(earlier, node_origin(pair.key)));
    struct room_details *details = details_to_change(manifest, room);
    details->description = manifest_plain_text(manifest, pair.value, "a description");
    details->variants = manifest_variants(manifest, pair.value);
}

static void read_descriptions(struct manifest *manifest)
{
    const struct rooms *rooms = manifest_rooms(manifest);
    size_t count;
    struct pair *pairs = manifest_entries(manifest, SECTION_DESCRIPTIONS, MOST_ROOMS, &count);
    struct origin *origins = memory_new(count ? (size_t)rooms->count : 0, sizeof *origins);
    for (size_t i = 0; i < count; i++) {
        int32_t room = manifest_room(manifest, pairs[i].key);
        if (room == NO_ROOM)
            continue;
        const struct room_details *details = room_details(rooms, room);
        if (!origins[room].source && (details->description || details->variants.count))
            origins[room] = draft_room_origin(&manifest->draft, room);
        describe_room(manifest, pairs[i], room, origins[room]);
        origins[room] = node_origin(pairs[i].key);
    }
    free(origins);
    free(pairs);
}

static void read_scenery_and_darkness(struct manifest *manifest)
{
    size_t count;
    struct pair *entries = manifest_entries(manifest, SECTION_SCENERY, MOST_ROOMS, &count);
    for (size_t i = 0; i < count; i++) {
        int32_t room = manifest_room(manifest, entries[i].key);
        if (room != NO_ROOM)
            manifest_read_scenery(manifest, entries[i].value, details_to_change(manifest, room));
    }
    free(entries);
    entries = manifest_entries(manifest, SECTION_DARK, MOST_ROOMS, &count);
    for (size_t i = 0; i < count; i++) {
        int32_t room = manifest_room(manifest, entries[i].value);
        if (room != NO_ROOM)
            details_to_change(manifest, room)->dark = true;
    }
    free(entries);
}

static void read_story(struct manifest *manifest, const struct node *const *sections)
{
    struct draft *draft = &manifest->draft;
    struct document *document = &manifest->document;
    const char *title = document_line(document, sections[SECTION_TITLE], "the title");
    if (title && *title)
        draft->stage->title = title;
    draft->plan->story = document_prose(document, sections[SECTION_STORY], "the story");
    draft->plan->ending = document_prose(document, sections[SECTION_ENDING], "the ending");
    if (sections[SECTION_ENTRANCE])
        draft->plan->entrance = manifest_room(manifest, sections[SECTION_ENTRANCE]);
    if (sections[SECTION_GOAL])
        draft->goal_origin = node_origin(sections[SECTION_GOAL]);
    if (!node_says(sections[SECTION_GOAL], "none"))
        draft->plan->goal = manifest_kind(manifest, sections[SECTION_GOAL], &goal_kinds);
}

static void read_zone_settings(struct manifest *manifest)
{
    for (size_t i = 0; i < manifest->file_count; i++) {
        const struct node *const *sections = manifest->files[i].sections;
        struct zone *zone = &manifest_rooms(manifest)->zones[i];
        int64_t period = 0;
        document_number(&manifest->document, sections[SECTION_RESET_SECONDS], "reset_seconds", 1,
                        MOST_SECONDS, &period);
        zone->reset_seconds = (int32_t)period;
        zone->credits = manifest_plain_prose(manifest, sections[SECTION_CREDITS], "the credits");
    }
}

/* Returns false after a fault. */
static bool read_room_file(struct manifest *manifest, const struct node *node)
{
    for (size_t i = 1; i < manifest->file_count; i++) {
        const struct node *more = manifest->files[i].sections[SECTION_ROOMS];
        if (more) {
            MANIFEST_FAULT(manifest, more,
                           "a zone cannot add rooms to a room file; write the manifest's own rooms "
                           "under \"rooms\" too");
            return false;
        }
    }
    const char *name = document_word(&manifest->document, node, "the room file's name");
    if (!name)
        return false;
    const struct source *source = reading_open(manifest->document.reading, name, node_origin(node));
    return source && draft_read_room_file(&manifest->draft, source);
}

static void read_sections(struct manifest *manifest)
{
    const struct node *const *sections = manifest->files[0].sections;
    const struct node *rooms = sections[SECTION_ROOMS];
    bool has_room_file = rooms && rooms->type == NODE_TEXT;
    if (has_room_file && !read_room_file(manifest, rooms))
        return;
    manifest_read_modules(manifest);
    /* Everything else names flags and kinds, so the loss of a whole list would only be repeated. */
    bool has_flags = manifest_read_flags(manifest);
    if (!manifest_read_kinds(manifest) || !has_flags)
        return;
    adventure_foresee_modules(manifest_world(manifest), manifest->draft.plan,
                              manifest->draft.modules);
    size_t earlier_faults = manifest_fault_count(manifest);
    read_columns(manifest, sections[SECTION_COLUMNS]);
    if (manifest_fault_count(manifest) > earlier_faults)
        return;
    if (has_room_file) {
        manifest_add_zones(manifest);
        draft_place_counts(&manifest->draft);
        rooms_finish(manifest_rooms(manifest));
    } else if (!manifest_read_rooms(manifest)) {
        return;
    }
    read_story(manifest, sections);
    read_descriptions(manifest);
    read_scenery_and_darkness(manifest);
    read_zone_settings(manifest);
    manifest_read_locks(manifest);
    manifest_read_placements(manifest);
    if (!manifest_read_scripts(manifest))
        return;
    manifest_read_rulebook(manifest);
    manifest_read_cabinets(manifest);
    manifest_check_confinement(manifest);
    draft_finish(&manifest->draft);
    manifest_spell_rulebook(manifest);
}

void manifest_free(struct manifest *manifest)
{
    rulebook_draft_free(manifest->rules);
    name_index_free(manifest->room_keys);
    name_index_free(manifest->room_names);
    name_index_free(manifest->unmade_kinds);
    struct faults *warnings = manifest->document.reading->warnings;
    if (warnings) {
        name_index_free(warnings->ignored_files);
        warnings->ignored_files = NULL;
    }
    free(manifest->written);
    free(manifest->files);
    draft_free(&manifest->draft);
    document_free(&manifest->document);
}

void formats_read_manifest(struct reading *reading, const struct source *source)
{
    struct manifest manifest = {0};
    document_start(&manifest.document, reading);
    draft_start(&manifest.draft, reading, source);
    if (manifest_read_files(&manifest, source))
        read_sections(&manifest);
    manifest_free(&manifest);
}
