/* Allocation that ends the program when memory runs out: the database holds all that matters. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define CONTAINER_OF(pointer, type, member) ((type *)((char *)(pointer)-offsetof(type, member)))

/* Zeroed. */
__attribute__((returns_nonnull)) void *memory_new(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *old, size_t count, size_t size);
/* Returns `array` with room for element number `count`, doubling `*capacity` as needed. */
__attribute__((returns_nonnull)) void *memory_grow(void *array, size_t count, size_t *capacity,
                                                   size_t size);
__attribute__((returns_nonnull)) char *memory_copy_text(const char *text);
