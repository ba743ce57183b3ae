#include "common/nearest.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

enum { LONGEST_COMPARED = 40, LONGEST_SHORT_WORD = 4 };

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static size_t edit_distance(const char *a, const char *b)
{
    size_t rows = strnlen(a, LONGEST_COMPARED);
    size_t columns = strnlen(b, LONGEST_COMPARED);
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (int)(i + j);
                continue;
            }
            int changed = cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            int best = MIN(changed, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return (size_t)cost[rows][columns];
}

bool nearest_offer(struct nearest *nearest, const char *known)
{
    size_t distance = edit_distance(nearest->typed, known);
    if (nearest->best && distance >= nearest->distance)
        return false;
    nearest->best = known;
    nearest->distance = distance;
    return true;
}

/* "abott" for "abbot". */
static bool differs_in_doubling(const char *a, const char *b)
{
    while (*a && same_letter(*a, *b)) {
        char letter = *a;
        while (same_letter(*a, letter))
            a++;
        while (same_letter(*b, letter))
            b++;
    }
    return !*a && !*b;
}

bool nearest_is_typo(const struct nearest *nearest)
{
    size_t length = strlen(nearest->typed);
    if (!nearest->best || length < 3 || nearest->distance > 2)
        return false;
    return nearest->distance <= 1 || length > 6 ||
           differs_in_doubling(nearest->typed, nearest->best);
}

bool nearest_starts_alike(const char *typed, const char *known)
{
    if (!*typed || !*known)
        return false;
    return same_letter(typed[0], known[0]) ||
           (same_letter(typed[0], known[1]) && same_letter(typed[1], known[0]));
}

static int sum_of_letters(const char *word)
{
    int sum = 0;
    while (*word)
        sum += tolower((unsigned char)*word++);
    return sum;
}

bool nearest_is_sure_typo(const struct nearest *nearest)
{
    if (!nearest_is_typo(nearest) || !nearest_starts_alike(nearest->typed, nearest->best))
        return false;
    /* Of single slips, only a swap leaves the sum as it was. */
    return MAX(strlen(nearest->typed), strlen(nearest->best)) > LONGEST_SHORT_WORD ||
           differs_in_doubling(nearest->typed, nearest->best) ||
           sum_of_letters(nearest->typed) == sum_of_letters(nearest->best);
}
