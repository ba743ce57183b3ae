/* SQLite allocates several blocks for each statement that it runs, which is slow under
 * AddressSanitizer. This keeps those that it frees for its next requests. They are poisoned
 * meanwhile, so reading a row's text too late is still caught, and a block that is lost still
 * leaks. */
#include <sqlite3.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/fuzz.h"

/* Their header comes with the sanitizer's runtime, which `make lint` does not need. */
void poison(const void *bytes, size_t size) __asm__("__asan_poison_memory_region");
void unpoison(const void *bytes, size_t size) __asm__("__asan_unpoison_memory_region");
int is_poisoned(const void *byte) __asm__("__asan_address_is_poisoned");

enum { GRAIN = 16, LARGEST_KEPT = 8192 };

struct block {
    struct block *next;
    size_t size;
    char bytes[];
};

static struct block *spare[LARGEST_KEPT / GRAIN + 1];
static _Thread_local bool is_main_thread;

static int round_up(int size)
{
    return (size + GRAIN - 1) / GRAIN * GRAIN;
}

static struct block *block_of(void *bytes)
{
    return (struct block *)bytes - 1;
}

/* NULL if such a block is not kept. */
static struct block **spares_of(size_t size)
{
    return is_main_thread && size <= LARGEST_KEPT ? &spare[size / GRAIN] : NULL;
}

static void *allocate(int wanted)
{
    size_t size = (size_t)round_up(wanted);
    struct block **list = spares_of(size);
    struct block *block = list ? *list : NULL;
    if (block) {
        *list = block->next;
        unpoison(block->bytes, size);
    } else {
        block = malloc(sizeof *block + size);
        REQUIRE(block, "out of memory");
    }
    *block = (struct block){.size = size};
    return block->bytes;
}

static void release(void *bytes)
{
    struct block *block = block_of(bytes);
    struct block **list = spares_of(block->size);
    if (!list) {
        free(block);
        return;
    }
    REQUIRE(!is_poisoned(bytes), "a block of SQLite's is freed twice");
    poison(bytes, block->size);
    block->next = *list;
    *list = block;
}

static int size_of(void *bytes)
{
    return (int)block_of(bytes)->size;
}

static void *resize(void *old, int size)
{
    void *bytes = allocate(size);
    memcpy(bytes, old, (size_t)(size < size_of(old) ? size : size_of(old)));
    release(old);
    return bytes;
}

static int start(void *unused)
{
    (void)unused;
    return SQLITE_OK;
}

__attribute__((constructor)) static void install(void)
{
    sqlite3_mem_methods methods = {.xMalloc = allocate,
                                   .xFree = release,
                                   .xRealloc = resize,
                                   .xSize = size_of,
                                   .xRoundup = round_up,
                                   .xInit = start};
    is_main_thread = true;
    REQUIRE(!sqlite3_config(SQLITE_CONFIG_MALLOC, &methods), "SQLite has already started");
}
