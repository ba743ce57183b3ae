#include "sim/world.h"

#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"

enum { BLOCK_SIZE = 64 * 1024 };

/* A world's memory is a chain of blocks, all freed together. */
struct world_block {
    struct world_block *next;
    size_t used, size;
    _Alignas(max_align_t) char bytes[];
};

struct world *world_new(void)
{
    struct world *world = memory_new(1, sizeof *world);
    world->references = 1;
    return world;
}

struct world *world_retain(struct world *world)
{
    world->references++;
    return world;
}

void world_release(struct world *world)
{
    if (!world || --world->references)
        return;
    for (size_t i = 0; i < world->stage_count; i++)
        free(world->stages[i]->study);
    for (struct world_block *block = world->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    free(world->stages);
    free(world->kinds);
    free(world->sources);
    free(world);
}

static void *allocate(struct world *world, size_t size, size_t alignment)
{
    struct world_block *block = world->blocks;
    size_t start = block ? (block->used + alignment - 1) & ~(alignment - 1) : 0;
    if (!block || start + size > block->size) {
        size_t block_size = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = memory_new(1, sizeof *block + block_size);
        block->size = block_size;
        block->next = world->blocks;
        world->blocks = block;
        start = 0;
    }
    block->used = start + size;
    return block->bytes + start;
}

void *world_allocate(struct world *world, size_t count, size_t size)
{
    return allocate(world, count * size, _Alignof(max_align_t));
}

char *world_copy_text(struct world *world, const char *text, size_t length)
{
    char *copy = allocate(world, length + 1, 1);
    return length ? memcpy(copy, text, length) : copy;
}

const struct source *world_add_source(struct world *world, const char *name, const char *bytes,
                                      size_t length)
{
    world->sources = memory_grow(world->sources, world->source_count, &world->source_capacity,
                                 sizeof *world->sources);
    struct source *source = &world->sources[world->source_count++];
    source->name = world_copy_text(world, name, strlen(name));
    source->bytes = world_copy_text(world, bytes, length);
    source->length = length;
    return source;
}

static size_t event_count(const struct behaviour *behaviour)
{
    size_t count = 0;
    while (behaviour->events && behaviour->events[count].name)
        count++;
    return count;
}

static struct kind *add_default_kind(struct world *world, const char *name,
                                     const struct behaviour *behaviour)
{
    struct kind *kind = world_allocate(world, 1, sizeof *kind);
    kind->name = name;
    kind->behaviour = behaviour;
    kind->appearance = behaviour->appearance;
    if (!kind->appearance.noun)
        kind->appearance.noun = name;
    while (behaviour->attributes && behaviour->attributes[kind->attribute_count].name)
        kind->attribute_count++;
    kind->parameters =
        world_allocate(world, behaviour_parameter_count(behaviour), sizeof *kind->parameters);
    kind->wordings = world_allocate(world, event_count(behaviour), sizeof *kind->wordings);
    for (size_t i = 0, count = event_count(behaviour); i < count; i++)
        kind->wordings[i] = behaviour->events[i].wording;
    world->kinds =
        memory_grow(world->kinds, world->kind_count, &world->kind_capacity, sizeof *world->kinds);
    world->kinds[world->kind_count++] = kind;
    return kind;
}

static void set_default_parameters(const struct world *world, struct kind *kind)
{
    for (size_t i = 0, count = behaviour_parameter_count(kind->behaviour); i < count; i++) {
        const struct parameter *parameter = &kind->behaviour->parameters[i];
        if (parameter->kind)
            kind->parameters[i].kind = world_kind(world, parameter->kind);
        else
            kind->parameters[i].number = parameter->initial;
    }
}

void world_add_behaviours(struct world *world, const struct behaviour *const *behaviours)
{
    size_t first = world->kind_count;
    for (; *behaviours; behaviours++)
        if (!world_kind(world, (*behaviours)->name))
            add_default_kind(world, (*behaviours)->name, *behaviours);
    /* Only now, because a parameter may name a kind that comes later in the list. */
    for (size_t i = first; i < world->kind_count; i++)
        set_default_parameters(world, world->kinds[i]);
}

struct kind *world_add_kind(struct world *world, const char *name, const struct kind *model)
{
    const struct behaviour *behaviour = model->behaviour;
    struct kind *kind =
        add_default_kind(world, world_copy_text(world, name, strlen(name)), behaviour);
    kind->appearance = model->appearance;
    memcpy(kind->parameters, model->parameters,
           behaviour_parameter_count(behaviour) * sizeof *kind->parameters);
    memcpy(kind->wordings, model->wordings, event_count(behaviour) * sizeof *kind->wordings);
    return kind;
}

struct stage *world_add_stage(struct world *world, const char *name, const struct rules *rules,
                              int32_t rows, int32_t columns)
{
    struct stage *stage = world_allocate(world, 1, sizeof *stage);
    stage->name = stage->title = world_copy_text(world, name, strlen(name));
    stage->rules = rules;
    stage->grid =
        (struct grid){rows, columns, world_allocate(world, (size_t)rows, (size_t)columns)};
    stage->cabinet = NO_CELL;
    world_add_behaviours(world, rules->behaviours);
    if (!world->stage_count && rules->player && !world_kind(world, "player"))
        set_default_parameters(world, add_default_kind(world, "player", rules->player));
    world->stages = memory_grow(world->stages, world->stage_count, &world->stage_capacity,
                                sizeof *world->stages);
    world->stages[world->stage_count++] = stage;
    return stage;
}

struct kind *world_kind(const struct world *world, const char *name)
{
    for (size_t i = 0; i < world->kind_count; i++)
        if (!strcasecmp(world->kinds[i]->name, name))
            return world->kinds[i];
    return NULL;
}

const struct stage *world_stage(const struct world *world, const char *name)
{
    for (size_t i = 0; i < world->stage_count; i++)
        if (!strcasecmp(world->stages[i]->name, name))
            return world->stages[i];
    return NULL;
}

void world_study(struct world *world)
{
    for (size_t i = 0; i < world->stage_count; i++) {
        struct stage *stage = world->stages[i];
        if (stage->rules->study && !stage->study)
            stage->study = stage->rules->study(stage);
    }
}

bool rules_have(const struct rules *rules, const struct behaviour *behaviour)
{
    for (const struct behaviour *const *known = rules->behaviours; *known; known++)
        if (*known == behaviour)
            return true;
    return false;
}
