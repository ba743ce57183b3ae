/* Makes and finds a world's kinds. */
#include <assert.h>
#include <strings.h>

#include "common/buffer.h"
#include "common/memory.h"
#include "common/name_index.h"
#include "sim/world.h"

/* Every list's entries start with their name. */
static size_t list_length(const void *list, size_t entry_size)
{
    size_t count = 0;
    while (list && *(const char *const *)((const char *)list + count * entry_size))
        count++;
    return count;
}

#define LENGTH(list) list_length(list, sizeof *(list))

/* Runs twice for each kind: first to count the entries, while its arrays are still NULL, and then
 * to fill those in. */
static void join_lists(struct kind *kind, const struct extension *lists)
{
    for (size_t i = 0, count = LENGTH(lists->attributes); i < count; i++, kind->attribute_count++)
        if (kind->attributes)
            kind->attributes[kind->attribute_count] = lists->attributes[i];
    for (size_t i = 0, count = LENGTH(lists->parameters); i < count; i++, kind->parameter_count++)
        if (kind->parameters)
            kind->parameters[kind->parameter_count] = &lists->parameters[i];
    for (size_t i = 0, count = LENGTH(lists->events); i < count; i++, kind->event_count++)
        if (kind->events)
            kind->events[kind->event_count] = &lists->events[i];
}

static void join_all_lists(struct kind *kind, const struct extension *const *extensions)
{
    const struct behaviour *behaviour = kind->behaviour;
    kind->attribute_count = kind->parameter_count = kind->event_count = kind->extension_count = 0;
    join_lists(kind, &(struct extension){.attributes = behaviour->attributes,
                                         .parameters = behaviour->parameters,
                                         .events = behaviour->events});
    for (; extensions && *extensions; extensions++) {
        if (!((*extensions)->categories >> behaviour->category & 1))
            continue;
        if (kind->extensions)
            kind->extensions[kind->extension_count] =
                (struct extension_place){*extensions, (int)kind->attribute_count,
                                         (int)kind->parameter_count, (int)kind->event_count};
        kind->extension_count++;
        join_lists(kind, *extensions);
    }
}

static struct kind *add_kind(struct world *world, struct kind start)
{
    struct kind *kind = world_allocate(world, 1, sizeof *kind);
    *kind = start;
    kind->index = world->kind_count;
    kind->next_alike = NULL;
    kind->last_alike = kind;
    name_index_add(world->kind_names, kind->name, (int32_t)kind->index);
    kind->values = world_allocate(world, kind->parameter_count, sizeof *kind->values);
    kind->wordings = world_allocate(world, kind->event_count, sizeof *kind->wordings);
    world->kinds =
        memory_grow(world->kinds, world->kind_count, &world->kind_capacity, sizeof *world->kinds);
    world->kinds[world->kind_count++] = kind;
    return kind;
}

/* A cabinet's kinds come after the world's own, which may have used their names. No own kind can
 * have a space in its name. */
static const char *free_name(struct world *world, const struct rules *rules,
                             const struct behaviour *behaviour)
{
    if (!world_kind(world, behaviour->name))
        return behaviour->name;
    assert(rules);
    struct buffer name = {0};
    buffer_format(&name, "%s %s", rules->name, behaviour->name);
    const char *kept = world_copy_text(world, name.data, name.length);
    buffer_free(&name);
    return kept;
}

static void add_default_kind(struct world *world, const struct rules *rules,
                             const struct behaviour *behaviour,
                             const struct extension *const *extensions)
{
    struct kind start = {.name = free_name(world, rules, behaviour),
                         .behaviour = behaviour,
                         .rules = rules,
                         .appearance = behaviour->appearance};
    if (!start.appearance.noun)
        start.appearance.noun = behaviour->name;
    join_all_lists(&start, extensions);
    start.attributes = world_allocate(world, start.attribute_count, sizeof *start.attributes);
    start.parameters = world_allocate(world, start.parameter_count, sizeof *start.parameters);
    start.events = world_allocate(world, start.event_count, sizeof *start.events);
    start.extensions = world_allocate(world, start.extension_count, sizeof *start.extensions);
    join_all_lists(&start, extensions);
    struct kind *kind = add_kind(world, start);
    for (size_t i = 0; i < kind->event_count; i++)
        kind->wordings[i] = kind->events[i]->wording;
}

static void set_default_values(const struct world *world, struct kind *kind)
{
    for (size_t i = 0; i < kind->parameter_count; i++) {
        const struct parameter *parameter = kind->parameters[i];
        if (parameter->type == PARAMETER_KIND)
            kind->values[i].kind = parameter->kind ? world_kind(world, parameter->kind) : NULL;
        else if (parameter->type != PARAMETER_TEXT)
            kind->values[i].number = parameter->initial;
    }
}

void world_add_behaviours(struct world *world, const struct rules *rules,
                          const struct behaviour *const *behaviours,
                          const struct extension *const *extensions)
{
    size_t first = world->kind_count;
    for (; *behaviours; behaviours++)
        if (!world_kind_of(world, *behaviours))
            add_default_kind(world, rules, *behaviours, extensions);
    /* Only now, because a parameter may name a kind that comes later in the list. */
    for (size_t i = first; i < world->kind_count; i++)
        set_default_values(world, world->kinds[i]);
}

static const char *copy_text(struct world *world, const char *text)
{
    return text ? world_copy_text(world, text, strlen(text)) : NULL;
}

void world_copy_kind(struct world *world, struct kind *kind, const struct kind *model)
{
    assert(kind->behaviour == model->behaviour);
    const struct appearance *looks = &model->appearance;
    kind->appearance =
        (struct appearance){copy_text(world, looks->noun), copy_text(world, looks->article),
                            copy_text(world, looks->plural), copy_text(world, looks->aliases),
                            copy_text(world, looks->description)};
    for (size_t i = 0; i < kind->parameter_count; i++) {
        union parameter_value value = model->values[i];
        if (kind->parameters[i]->type == PARAMETER_TEXT)
            value.text = copy_text(world, value.text);
        else if (kind->parameters[i]->type == PARAMETER_KIND && value.kind)
            value.kind = world_kind(world, value.kind->name);
        kind->values[i] = value;
    }
    for (size_t i = 0; i < kind->event_count; i++) {
        bool is_default = model->wordings[i] == kind->events[i]->wording;
        kind->wordings[i] = is_default ? model->wordings[i] : copy_text(world, model->wordings[i]);
    }
}

struct kind *world_add_kind(struct world *world, const char *name, const struct kind *model)
{
    const struct kind *namesake = world_kind(world, name);
    assert(!namesake || (!namesake->own && namesake->behaviour->yields_name));
    struct kind *plain = world_default_kind(world, model->behaviour->name);
    struct kind start = *plain;
    start.name = copy_text(world, name);
    start.own = true;
    struct kind *kind = add_kind(world, start);
    plain->last_alike->next_alike = kind;
    plain->last_alike = kind;
    kind->zone = 0;
    world_copy_kind(world, kind, model);
    return kind;
}

void world_hide_extension(struct world *world, const struct extension *extension)
{
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct extension_place *place = kind_extension(world->kinds[i], extension);
        for (size_t j = 0, count = place ? LENGTH(extension->attributes) : 0; j < count; j++)
            world->kinds[i]->attributes[(size_t)place->attribute + j].hidden = true;
    }
}

static struct kind *first_called(const struct world *world, const char *name)
{
    int32_t index = name_index_find(world->kind_names, name);
    /* The index ignores accents too, but a kind's name has none. */
    if (index == NAME_UNKNOWN || strcasecmp(world->kinds[index]->name, name) != 0)
        return NULL;
    return world->kinds[index];
}

struct kind *world_kind(const struct world *world, const char *name)
{
    struct kind *kind = first_called(world, name);
    if (!kind || kind->own || !kind->behaviour->yields_name)
        return kind;
    struct name_numbers namesakes = name_index_find_all(world->kind_names, name);
    return namesakes.count > 1 ? world->kinds[namesakes.all[1]] : kind;
}

struct kind *world_default_kind(const struct world *world, const char *behaviour)
{
    struct kind *kind = first_called(world, behaviour);
    return kind && !kind->own && !strcmp(kind->name, behaviour) ? kind : NULL;
}

struct kind *world_kind_of(const struct world *world, const struct behaviour *behaviour)
{
    for (size_t i = 0; i < world->kind_count; i++)
        if (!world->kinds[i]->own && world->kinds[i]->behaviour == behaviour)
            return world->kinds[i];
    return NULL;
}
