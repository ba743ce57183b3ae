#include "commands/match.h"

#include <ctype.h>
#include <strings.h>

#include "common/text.h"

/* Guest1 is not short for Guest10. */
static bool is_short_for(const char *typed, const char *name)
{
    size_t length = strlen(typed);
    return length && !strncasecmp(name, typed, length) && !isdigit((unsigned char)name[length]);
}

static bool is_in_range(const struct entity *asker, const struct entity *player, bool anywhere)
{
    return player->present &&
           (anywhere || (player->area == asker->area && player->cell == asker->cell));
}

static struct entity *next_in_range(const struct entity *asker, struct entity *last, bool anywhere)
{
    if (anywhere)
        return sim_next_present(asker->sim, last);
    if (last)
        return last->next;
    return asker->area ? area_cell(asker->area, asker->cell)->players : NULL;
}

struct entity *match_player_quietly(const struct entity *asker, const char *words, bool anywhere,
                                    struct entity **rival)
{
    int64_t id = 0;
    struct entity *found = sim_player(asker->sim, words);
    if (*words == '#' && text_to_number(words + 1, 1, INT64_MAX, &id))
        found = sim_entity(asker->sim, id);
    if (found || id)
        return found && found->name && is_in_range(asker, found, anywhere) ? found : NULL;
    for (struct entity *player = NULL; (player = next_in_range(asker, player, anywhere));) {
        if (player == asker || !is_short_for(words, player->name))
            continue;
        if (found && rival)
            *rival = player;
        if (found)
            return NULL;
        found = player;
    }
    return found;
}

struct entity *match_player(struct entity *asker, const char *words, bool anywhere)
{
    struct entity *rival = NULL;
    struct entity *found = match_player_quietly(asker, words, anywhere, &rival);
    if (found)
        return found;
    if (rival)
        event_tell(asker, "Which do you mean? \"%s\" could be %s or someone else.", words,
                   rival->name);
    else if (*words == '#')
        event_tell(asker, "That is no longer there.");
    else if (anywhere)
        event_tell(asker, "Nobody called \"%s\" is playing now.", words);
    else
        event_tell(asker, "You don't see \"%s\" here.", words);
    return NULL;
}
