#include "sim/world.h"

#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "common/name_index.h"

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
    world->kind_names = name_index_new();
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
    for (size_t i = 0; i < world->stage_count; i++) {
        free(world->stages[i]->analysis);
        rooms_free(world->stages[i]->rooms);
    }
    for (struct world_block *block = world->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    free(world->stages);
    free(world->kinds);
    name_index_free(world->kind_names);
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

struct stage *world_add_stage(struct world *world, const char *name, const struct rules *rules)
{
    struct stage *stage = world_allocate(world, 1, sizeof *stage);
    stage->name = stage->title = world_copy_text(world, name, strlen(name));
    stage->world = world;
    stage->rules = rules;
    stage->cabinet = NO_ROOM;
    if (rules->behaviours)
        world_add_behaviours(world, rules, rules->behaviours, NULL);
    if (!world->stage_count && rules->player)
        world_add_behaviours(world, rules, (const struct behaviour *[]){rules->player, NULL}, NULL);
    world->stages = memory_grow(world->stages, world->stage_count, &world->stage_capacity,
                                sizeof *world->stages);
    world->stages[world->stage_count++] = stage;
    return stage;
}

const struct stage *world_stage(const struct world *world, const char *name)
{
    for (size_t i = 0; i < world->stage_count; i++)
        if (!strcasecmp(world->stages[i]->name, name))
            return world->stages[i];
    return NULL;
}

bool stage_is_same_board(const struct stage *board, const struct stage *other)
{
    return other && other->rules == board->rules && !strcmp(other->drawing, board->drawing);
}

bool world_is_same(const struct world *one, const struct world *other)
{
    return one->stages[0]->rules == other->stages[0]->rules && !strcasecmp(one->id, other->id);
}

void world_analyse(struct world *world)
{
    for (size_t i = 0; i < world->stage_count; i++) {
        struct stage *stage = world->stages[i];
        if (stage->rules->analyse && !stage->analysis)
            stage->analysis = stage->rules->analyse(stage);
    }
}
