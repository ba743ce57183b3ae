#include "sim/grid.h"

#include <ctype.h>
#include <strings.h>

static const char *const names[DIRECTION_COUNT] = {"north", "east", "south", "west"};

const char *direction_name(enum direction direction)
{
    return names[direction];
}

enum direction direction_from_word(const char *word)
{
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        const char *name = names[direction];
        if (tolower((unsigned char)word[0]) == name[0] && (!word[1] || !strcasecmp(word, name)))
            return direction;
    }
    return NO_DIRECTION;
}

enum direction direction_from_letter(char letter)
{
    return direction_from_word((char[]){letter, '\0'});
}
