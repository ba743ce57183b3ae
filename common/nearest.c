#include "common/nearest.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

enum { LONGEST_COMPARED = 40 };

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

bool nearest_is_typo(const struct nearest *nearest)
{
    size_t length = strlen(nearest->typed);
    return nearest->best && length >= 3 && nearest->distance <= (length > 6 ? 2 : 1);
}

bool nearest_starts_alike(const char *typed, const char *known)
{
    if (!*typed || !*known)
        return false;
    return same_letter(typed[0], known[0]) ||
           (same_letter(typed[0], known[1]) && same_letter(typed[1], known[0]));
}
