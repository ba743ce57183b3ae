/* Finds the known word nearest to a mistyped one. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Start with `struct nearest nearest = {.typed = word}`, then offer each known word. */
struct nearest {
    const char *typed;
    const char *best; /* the first of the nearest so far; NULL before any */
    size_t distance;  /* letters added, dropped, changed or swapped */
};

/* Returns true if `known` became the best. */
bool nearest_offer(struct nearest *nearest, const char *known);
/* True if the best is close enough to be a slip of the fingers. */
bool nearest_is_typo(const struct nearest *nearest);
/* True if it is close enough to act on without asking. Short words that differ by a letter are
 * mostly other words, as "cook" and "cork" are, so in those only a swap or a doubling counts. */
bool nearest_is_sure_typo(const struct nearest *nearest);
/* A slip seldom falls on the first letter, but for a swap with the second. */
bool nearest_starts_alike(const char *typed, const char *known);
