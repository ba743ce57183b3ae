/* The section "scripts". */
#include "common/memory.h"
#include "games/adventure/adventure.h"
#include "games/names.h"
#include "load/manifest/manifest.h"

struct reader {
    struct manifest *manifest;
    struct script *scripts;
    const struct source **sources;
    size_t count;
};

static void open_script(struct reader *reader, const struct node *node)
{
    struct manifest *manifest = reader->manifest;
    const char *name = document_line(&manifest->document, node, "a script's file name");
    if (!name)
        return;
    if (strlen(name) > LONGEST_SCRIPT_NAME) {
        MANIFEST_FAULT(manifest, node, "a script's name is at most %d bytes long",
                       LONGEST_SCRIPT_NAME);
        return;
    }
    if (!script_name_is_good(name)) {
        MANIFEST_FAULT(manifest, node,
                       "a script is a .lua file in the world's folder, unlike \"%.80s\"; list "
                       "several in brackets, as in [bell.lua, cards.lua]",
                       name);
        return;
    }
    const struct source *source = reading_open(manifest->document.reading, name, node_origin(node));
    for (size_t i = 0; i < reader->count; i++) {
        if (reader->sources[i] == source) {
            MANIFEST_FAULT(manifest, node, "the script \"%s\" is listed twice", name);
            return;
        }
    }
    if (source && source->length > LONGEST_SCRIPT) {
        MANIFEST_FAULT(manifest, node, "%s is larger than the limit of %d KB", name,
                       LONGEST_SCRIPT >> 10);
    } else if (source) {
        reader->sources[reader->count] = source;
        reader->scripts[reader->count++] =
            (struct script){name, source->bytes, .zone = manifest_zone_of(manifest, node)};
    }
}

static void complain(void *context, size_t script, int line, const char *cause)
{
    const struct reader *reader = context;
    fault_add(&reader->manifest->document.reading->faults, reader->sources[script],
              line ? (size_t)line : 1, "%s", cause);
}

static void check_handlers(struct reader *reader, const struct scriptbook *book)
{
    for (size_t i = 0; i < book->handler_count; i++) {
        const struct handler *handler = book->handlers[i];
        size_t script = (size_t)(handler->script - book->scripts);
        if (handler->is_reserved && strcmp(handler->name, "kick") != 0)
            complain(reader, script, handler->line,
                     "no world can override that command; choose another name");
        if (handler->type == HANDLER_INSTEAD &&
            word_is_among(handler->name, "enter say login logout"))
            complain(reader, script, handler->line,
                     "nothing can run in place of that; use after(...)");
    }
}

bool manifest_read_scripts(struct manifest *manifest)
{
    size_t earlier_faults = manifest_fault_count(manifest);
    size_t count;
    struct pair *entries = manifest_entries(manifest, SECTION_SCRIPTS, MOST_SCRIPTS, &count);
    struct reader reader = {manifest, memory_new(count, sizeof(struct script)),
                            memory_new(count, sizeof(struct source *)), 0};
    for (size_t i = 0; i < count; i++)
        open_script(&reader, entries[i].value);
    struct plan *plan = manifest->draft.plan;
    if (reader.count && adventure_compile_scripts(manifest_world(manifest), plan, reader.scripts,
                                                  reader.count, complain, &reader))
        check_handlers(&reader, plan->scripts);
    free(entries);
    free(reader.scripts);
    free(reader.sources);
    return manifest_fault_count(manifest) == earlier_faults;
}
