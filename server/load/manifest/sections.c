/* Opens a manifest and its zones, and finds their sections. */
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "load/manifest/manifest.h"

static const struct {
    const char *key;
    const char *entries; /* what it holds, for a section that several files may add to */
    bool is_mapping;
} sections[SECTION_SWITCHES] = {
    [SECTION_ROOMS] = {"rooms", "rooms", true},
    [SECTION_TITLE] = {.key = "title"},
    [SECTION_KINDS] = {"kinds", "kinds", true},
    [SECTION_DESCRIPTIONS] = {"descriptions", "descriptions", true},
    [SECTION_LOCKS] = {"locks", "locks", false},
    [SECTION_PLACE] = {"place", "placements", false},
    [SECTION_CABINETS] = {"cabinets", "cabinets", false},
    [SECTION_SCENERY] = {"scenery", "rooms with scenery", true},
    [SECTION_DARK] = {"dark", "dark rooms", false},
    [SECTION_FLAGS] = {"flags", "flags", true},
    [SECTION_RULES] = {"rules", "rules", false},
    [SECTION_QUESTS] = {"quests", "quests", true},
    [SECTION_CREDITS] = {.key = "credits"},
    [SECTION_RESET_SECONDS] = {.key = "reset_seconds"},
    [SECTION_SCRIPTS] = {"scripts", "scripts", false},
    [SECTION_PRIVATE] = {.key = "private"},
    [SECTION_CONFINED] = {.key = "confined"},
    [SECTION_ID] = {.key = "id"},
    [SECTION_INCLUDE] = {.key = "include"},
    [SECTION_STORY] = {.key = "story"},
    [SECTION_ENDING] = {.key = "ending"},
    [SECTION_ENTRANCE] = {.key = "entrance"},
    [SECTION_GOAL] = {.key = "goal"},
    [SECTION_COLUMNS] = {.key = "columns"},
    [SECTION_NEEDS] = {.key = "needs"},
};

/* The modules that are chosen in one way. */
struct module_list {
    const char *names[MOST_MODULES + 1];
    unsigned bits[MOST_MODULES];
    size_t count;
};

static struct module_list list_modules(enum module_choice choice)
{
    struct module_list list = {0};
    for (int module = 0; adventure_module_name(module); module++) {
        if (adventure_module_choice(module) == choice) {
            list.names[list.count] = adventure_module_name(module);
            list.bits[list.count++] = 1U << module;
        }
    }
    return list;
}

/* Returns false if the file has a fault. */
static bool add_file(struct manifest *manifest, const struct source *source, const char *zone_name)
{
    const struct node *top = document_parse(&manifest->document, source);
    if (!top)
        return false;
    bool is_zone = manifest->file_count > 0;
    const char *keys[MOST_SECTIONS + 1] = {0};
    for (size_t i = 0; i < (is_zone ? ZONE_SECTIONS : SECTION_SWITCHES); i++)
        keys[i] = sections[i].key;
    struct module_list switches = list_modules(CHOSEN_AS_SWITCH);
    for (size_t i = 0; i < switches.count && !is_zone; i++)
        keys[SECTION_SWITCHES + i] = switches.names[i];
    struct manifest_file *file = &manifest->files[manifest->file_count++];
    *file = (struct manifest_file){.top = top, .zone_name = zone_name};
    return document_fields(&manifest->document, top, is_zone ? "a zone" : "a manifest", keys,
                           file->sections);
}

static bool is_zone_name_taken(const struct manifest *manifest, const char *name)
{
    for (size_t i = 0; i < manifest->file_count; i++)
        if (!strcasecmp(manifest->files[i].zone_name, name))
            return true;
    return false;
}

static void include_zone(struct manifest *manifest, const struct node *node)
{
    struct reading *reading = manifest->document.reading;
    const char *path = document_word(&manifest->document, node, "a zone's file name");
    if (!path)
        return;
    const char *name = reading_stem(reading, path);
    if (!name_has_extension(path, ".yaml") && !name_has_extension(path, ".yml")) {
        MANIFEST_FAULT(manifest, node,
                       "a zone's file must end in .yaml or .yml, unlike \"%.80s\"; list several in "
                       "brackets, as in [town.yaml, caves.yaml]",
                       path);
        return;
    }
    if (is_zone_name_taken(manifest, name)) {
        MANIFEST_FAULT(manifest, node,
                       "there is a zone \"%s\" already; a zone is named after its file, and the "
                       "manifest's own after the world's id",
                       name);
        return;
    }
    const struct source *source = reading_open(reading, path, node_origin(node));
    if (source)
        add_file(manifest, source, name);
}

static void read_id(struct manifest *manifest)
{
    enum { LONGEST_ID = 255 }; /* as long as the file's name that it stands in for */
    struct world *world = manifest_world(manifest);
    const struct node *node = manifest->files[0].sections[SECTION_ID];
    const char *id = document_line(&manifest->document, node, "the id");
    if (id && (!*id || strlen(id) > LONGEST_ID))
        MANIFEST_FAULT(manifest, node, "the id must be from 1 to %d bytes long", LONGEST_ID);
    else if (id)
        world->id = id;
    manifest->files[0].zone_name = world->id;
}

bool manifest_read_files(struct manifest *manifest, const struct source *source)
{
    manifest->files = memory_new(1, sizeof *manifest->files);
    bool good = add_file(manifest, source, NULL);
    if (!manifest->file_count)
        return false;
    read_id(manifest);
    const struct node *top = manifest->files[0].top;
    const struct node *include = manifest->files[0].sections[SECTION_INCLUDE];
    if (!include && !manifest->files[0].sections[SECTION_ROOMS]) {
        if (top->type == NODE_NULL)
            MANIFEST_FAULT(manifest, top,
                           "the manifest is empty; it needs at least a line such as \"rooms: "
                           "school.txt\"");
        else if (good)
            document_require(&manifest->document, top, NULL, sections[SECTION_ROOMS].key);
        return false;
    }
    size_t count = node_item_count(include);
    if (include && count >= MOST_ZONES) {
        MANIFEST_FAULT(manifest, include, "there are more zones than the limit of %d", MOST_ZONES);
        return false;
    }
    /* What a zone lacks would be missed everywhere, so a fault in one ends the reading. */
    size_t earlier_faults = manifest_fault_count(manifest);
    manifest->files = memory_resize(manifest->files, 1 + count, sizeof *manifest->files);
    for (size_t i = 0; i < count && !manifest_is_hopeless(manifest); i++)
        include_zone(manifest, node_item(include, i));
    return manifest_fault_count(manifest) == earlier_faults;
}

int32_t manifest_zone_of(const struct manifest *manifest, const struct node *node)
{
    size_t zone = manifest->file_count - 1;
    while (zone && manifest->files[zone].top->source != node->source)
        zone--;
    return (int32_t)zone;
}

static void read_enclosure(struct manifest *manifest, size_t index)
{
    const struct manifest_file *file = &manifest->files[index];
    struct zone *zone = &manifest_rooms(manifest)->zones[index];
    document_boolean(&manifest->document, file->sections[SECTION_PRIVATE], "private",
                     &zone->is_private);
    document_boolean(&manifest->document, file->sections[SECTION_CONFINED], "confined",
                     &zone->is_confined);
    if (!index && zone_is_enclosed(zone))
        MANIFEST_FAULT(manifest, file->top, "only an included zone can be private or confined");
    struct faults *warnings = manifest->document.reading->warnings;
    if (zone->is_private && warnings)
        faults_ignore_file(warnings, file->top->source->name);
}

void manifest_add_zones(struct manifest *manifest)
{
    for (size_t i = 1; i < manifest->file_count; i++) {
        const struct manifest_file *file = &manifest->files[i];
        const char *title =
            document_line(&manifest->document, file->sections[SECTION_TITLE], "the title");
        rooms_add_zone(
            manifest_rooms(manifest),
            (struct zone){.name = file->zone_name, .title = title && *title ? title : NULL});
    }
    for (size_t i = 0; i < manifest->file_count; i++)
        read_enclosure(manifest, i);
}

static size_t count_entries(struct manifest *manifest, enum section section,
                            const struct node *node)
{
    if (!sections[section].is_mapping)
        return node_item_count(node);
    struct buffer what = {0};
    buffer_format(&what, "\"%s\"", sections[section].key);
    size_t count = document_pair_count(&manifest->document, node, buffer_text(&what));
    buffer_free(&what);
    return count;
}

struct pair *manifest_entries(struct manifest *manifest, enum section section, size_t most,
                              size_t *count)
{
    struct pair *entries = NULL;
    size_t capacity = 0;
    *count = 0;
    for (size_t file = 0; file < manifest->file_count; file++) {
        const struct node *node = manifest->files[file].sections[section];
        size_t more = count_entries(manifest, section, node);
        if (*count + more > most) {
            MANIFEST_FAULT(manifest, node, "there are more %s than the limit of %zu",
                           sections[section].entries, most);
            *count = 0;
            break;
        }
        for (size_t i = 0; i < more; i++) {
            entries = memory_grow(entries, *count, &capacity, sizeof *entries);
            if (sections[section].is_mapping)
                entries[(*count)++] = node_pair(node, i);
            else
                entries[(*count)++] = (struct pair){.value = node_item(node, i)};
        }
    }
    return entries;
}

static void read_needs(struct manifest *manifest, const struct node *node)
{
    struct module_list needs = list_modules(CHOSEN_AS_NEED);
    for (size_t i = 0; i < needs.count; i++)
        manifest->draft.modules &= ~needs.bits[i];
    for (size_t i = 0; i < node_item_count(node) && !node_says(node, "none"); i++) {
        int need = document_choice(&manifest->document, node_item(node, i), "a need", needs.names);
        if (need >= 0)
            manifest->draft.modules |= needs.bits[need];
    }
}

void manifest_read_modules(struct manifest *manifest)
{
    const struct node *const *values = manifest->files[0].sections;
    if (values[SECTION_NEEDS])
        read_needs(manifest, values[SECTION_NEEDS]);
    struct module_list switches = list_modules(CHOSEN_AS_SWITCH);
    for (size_t i = 0; i < switches.count; i++) {
        bool on;
        if (!document_boolean(&manifest->document, values[SECTION_SWITCHES + i], switches.names[i],
                              &on))
            continue;
        if (on)
            manifest->draft.modules |= switches.bits[i];
        else
            manifest->draft.modules &= ~switches.bits[i];
    }
    const char *clash = adventure_find_clash(manifest->draft.modules);
    if (clash)
        MANIFEST_FAULT(manifest, manifest->files[0].top, "%s", clash);
}
