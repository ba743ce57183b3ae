#include "operations/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <utf8proc.h>

#include "common/memory.h"
#include "common/text.h"
#include "sim/sim.h"

static const char digits[] = "0123456789";

/* Words that mean something else at the login prompt, or where a command takes a name. */
static const char *const command_words[] = {
    "connect", "create", "help",      "quit",     "resume",   "screenreader", "address", "all",
    "anybody", "anyone", "everybody", "everyone", "her",      "here",         "him",     "it",
    "me",      "myself", "nobody",    "self",     "somebody", "someone",      "them",    "you",
};

static const char *const staff_words[] = {
    "admin",  "administrator", "announcement", "moderator", "rookery",
    "server", "staff",         "sysadmin",     "sysop",     "system",
};

bool account_name_is_a_guests(const char *name)
{
    const size_t length = strlen("guest");
    return !strncasecmp(name, "guest", length) && !name[length + strspn(name + length, digits)];
}

const char *account_name_fault(const char *name)
{
    if (!sim_is_player_name(name))
        return "cannot be a name, which is 2 to 20 letters or digits, starting with a letter";
    bool reserved = account_name_is_a_guests(name);
    for (size_t i = 0; i < COUNT_OF(command_words); i++)
        reserved |= !strcasecmp(name, command_words[i]);
    return reserved ? "is reserved, since the game gives it another meaning" : NULL;
}

/* The same letter for all that look alike, such as I, l and 1. */
static char plain_letter(char letter)
{
    static const char lookalikes[] = "013457l";
    static const char letters[] = "oieasti";
    letter = (char)tolower((unsigned char)letter);
    const char *found = letter ? strchr(lookalikes, letter) : NULL;
    if (found)
        return letters[found - lookalikes];
    return letter;
}

/* Does `name` read as `words`, less their spaces and accents, with or without a number after? */
static bool reads_as(const char *name, const char *words, size_t length)
{
    char *part = strndup(words, length);
    struct buffer folded = {0};
    text_fold(&folded, part ? part : "");
    bool same = true;
    for (const char *at = buffer_text(&folded); same && *at; at++)
        if (isalnum((unsigned char)*at))
            same = plain_letter(*name++) == plain_letter(*at);
    buffer_free(&folded);
    free(part);
    return same && !name[strspn(name, digits)];
}

/* A kind with a proper name, such as "Rodney the Raven", is known by its first word too. */
static bool reads_as_kind(const char *name, const struct kind *kind)
{
    const char *noun = kind->appearance.noun;
    const char *article = kind->appearance.article;
    bool proper = noun && article && !*article;
    if (!proper && kind->behaviour->category != CATEGORY_CHARACTER)
        return false;
    return reads_as(name, kind->name, strlen(kind->name)) ||
           (noun && reads_as(name, noun, strlen(noun))) ||
           (proper && reads_as(name, noun, strcspn(noun, " ")));
}

/* A builder must not be able to keep a name from others. */
static bool is_confined(const struct world *world, const struct kind *kind)
{
    return kind->zone && world_rooms(world)->zones[kind->zone].is_confined;
}

bool account_name_impersonates(const char *name, const struct world *world)
{
    for (size_t i = 0; i < COUNT_OF(staff_words); i++)
        if (reads_as(name, staff_words[i], strlen(staff_words[i])))
            return true;
    for (size_t i = 0; world && i < world->kind_count; i++)
        if (!is_confined(world, world->kinds[i]) && reads_as_kind(name, world->kinds[i]))
            return true;
    return false;
}

bool role_for_account(const char *name, enum role *role)
{
    return role_from_name(name, role) && *role != ROLE_GUEST;
}

/* False if it does not fit. */
static bool tidy(const char *typed, char *name, size_t size)
{
    struct buffer clean = {0};
    text_clean(&clean, typed, strlen(typed));
    char *composed = (char *)utf8proc_NFC((const uint8_t *)buffer_text(&clean));
    buffer_clear(&clean);
    for (char *space = composed; space && (space = strstr(space, "\xc2\xa0"));)
        memset(space, ' ', 2);
    for (char *rest = composed ? text_trim(composed) : NULL; rest && *rest;)
        buffer_format(&clean, "%s%s", clean.length ? " " : "", text_take_word(&rest));
    bool fits = clean.length < size;
    *name = '\0';
    if (fits)
        memcpy(name, buffer_text(&clean), clean.length + 1);
    free(composed);
    buffer_free(&clean);
    return fits;
}

const char *real_name_tidy(const char *typed, char name[REAL_NAME_SIZE])
{
    return tidy(typed, name, REAL_NAME_SIZE) ? NULL : "a real name is at most 200 bytes";
}

const char *group_name_tidy(const char *typed, char name[GROUP_NAME_SIZE])
{
    return tidy(typed, name, GROUP_NAME_SIZE) && *name ? NULL : "a group's name is 1 to 64 bytes";
}
