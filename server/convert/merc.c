/* An area file of Merc or ROM. Each record shows by its own shape which of the two it is. */
#include <ctype.h>
#include <strings.h>

#include "common/memory.h"
#include "common/text.h"
#include "convert/records.h"

enum { RESET_MINUTES = 5, SILVER_IN_GOLD = 100 };

static struct old_zone *zone_of(const struct scanner *scanner)
{
    return &scanner->model->zones.all[scanner->zone];
}

/* "{ 5 10} Author  The title", of which any part may be missing. */
static void read_credit_line(struct scanner *scanner, char *line)
{
    struct old_zone *zone = zone_of(scanner);
    line = text_trim(line);
    char *closing = *line == '{' || *line == '[' ? strpbrk(line, "}]") : NULL;
    if (closing) {
        *closing = '\0';
        zone->levels = text_trim(line + 1);
        line = text_trim(closing + 1);
        zone->authors = text_take_word(&line);
    } else if (*zone->title) {
        zone->authors = line;
    }
    if (!*zone->title)
        zone->title = line;
}

static void read_heading(struct scanner *scanner)
{
    char *first = scanner_text(scanner, "the area's name");
    if (scanner_record_is_over(scanner) || !scanner_next_has_tilde(scanner)) {
        read_credit_line(scanner, first);
    } else {
        scanner->model->family = FAMILY_ROM;
        zone_of(scanner)->title = scanner_text(scanner, "the area's name");
        if (scanner_next_has_tilde(scanner))
            read_credit_line(scanner, scanner_text(scanner, "the area's credits"));
    }
    while (!scanner_record_is_over(scanner))
        scanner_line(scanner); /* its range of vnums */
}

/* As the online editors write it: a keyword and a value on each line. */
static void read_keyed_heading(struct scanner *scanner)
{
    struct old_zone *zone = zone_of(scanner);
    while (!scanner_record_is_over(scanner)) {
        char *value = scanner_line(scanner);
        value[strcspn(value, "~")] = '\0';
        for (char *tab = value; (tab = strchr(tab, '\t'));)
            *tab = ' ';
        const char *key = text_take_word(&value);
        if (!strcasecmp(key, "Name") && *value != '{')
            zone->title = value;
        else if (!strcasecmp(key, "Name") || !strcasecmp(key, "Credits"))
            read_credit_line(scanner, value);
        else if (!strcasecmp(key, "Author") || (!strcasecmp(key, "Builders") && !*zone->authors))
            zone->authors = value;
    }
}

static bool is_about_credits(char *keywords)
{
    static const char *const subjects[] = {"diku", "merc", "rom", "envy"};
    for (keywords = text_trim(keywords); *keywords;) {
        const char *word = text_take_word(&keywords);
        if (!*keywords && !strcasecmp(word, "authors"))
            return true;
        for (size_t i = 0; i < COUNT_OF(subjects); i++)
            if (!strcasecmp(word, subjects[i]))
                return true;
    }
    return false;
}

static void read_helps(struct scanner *scanner)
{
    while (!scanner->failed) {
        char *keywords = scanner_text(scanner, "a help page's keywords");
        if (strchr(keywords, '$'))
            break;
        char *text = scanner_text(scanner, "a help page");
        /* A first dot is there only to keep the spaces after it. */
        if (*text == '.')
            *text = ' ';
        if (is_about_credits(keywords))
            *LIST_ADD(scanner->model->credits) = text;
        else
            report_count(&scanner->model->report, LOST_HELP_PAGES, 1);
    }
}

static void read_rom_numbers(struct scanner *scanner, struct old_character *character)
{
    enum { ASSISTS_ALL = 15, ASSISTS_GUARDS = 19, ASSISTS_OWN_KIND };
    struct fields fields = scanner_fields(scanner, 5, "its level, skill and dice");
    character->kind.level = field_number(scanner, &fields, 0);
    field_dice(scanner, &fields, 2);
    fields = scanner_fields(scanner, 4, "its armour");
    field_number(scanner, &fields, 0);
    fields = scanner_fields(scanner, 4, "its ways of fighting");
    uint64_t ways = field_flags(scanner, &fields, 0);
    character->helps = has_bit(ways, ASSISTS_ALL) || has_bit(ways, ASSISTS_GUARDS) ||
                       has_bit(ways, ASSISTS_OWN_KIND);
    fields = scanner_fields(scanner, 4, "its positions, sex and wealth");
    character->coins = field_number(scanner, &fields, 3);
    scanner_fields(scanner, 3, "its form, parts and size");
}

/* Merc 2.2 writes a program in place, as two texts; ROM names one in a single text. */
static void read_character_tail(struct scanner *scanner)
{
    while (!scanner_record_is_over(scanner)) {
        if (*scanner->at == '>') {
            scanner_text(scanner, "a program's trigger");
            scanner_text(scanner, "a program");
            report_count(&scanner->model->report, LOST_TRIGGERS, 1);
        } else if (*scanner->at == '|' || scanner_is_next(scanner, "F") ||
                   scanner_is_next(scanner, "M")) {
            scanner_line(scanner);
        } else {
            scanner_skip_extra_line(scanner);
        }
    }
}

static void read_character(struct scanner *scanner, struct record record)
{
    enum { TRAINS = 9, TEACHES, ROM_HEALS = 26, ROM_GAINS };
    struct old_character *character = LIST_ADD(scanner->model->characters);
    character->kind = read_kind_texts(scanner, record);
    bool is_rom = scanner_next_has_tilde(scanner);
    if (is_rom) {
        scanner->model->family = FAMILY_ROM;
        scanner_text(scanner, "its race");
    }
    struct fields fields = scanner_fields(scanner, 4, "its flags and alignment");
    if (!is_rom && word_is_number(fields.words[3]))
        scanner_fault(scanner, fields.line,
                      "these flags end with a number, as ROM's do, but no race comes before them; "
                      "is a ~ missing?");
    uint64_t flags = field_flags(scanner, &fields, 0);
    set_character_habits(scanner, character, flags);
    bool serves = has_bit(flags, TRAINS) || has_bit(flags, TEACHES) ||
                  (is_rom && (has_bit(flags, ROM_HEALS) || has_bit(flags, ROM_GAINS)));
    character->unharmable = is_rom && serves;
    report_count(&scanner->model->report, LOST_TRAINERS, serves);
    if (is_rom)
        read_rom_numbers(scanner, character);
    else
        read_simple_numbers(scanner, character);
    read_character_tail(scanner);
}

static void read_characters(struct scanner *scanner)
{
    for (struct record record; scanner_record(scanner, "character", &record);)
        read_character(scanner, record);
}

static enum thing_type thing_type_from_name(const char *name)
{
    static const struct {
        const char *name;
        enum thing_type type;
    } types[] = {
        {"light", ITEM_LIGHT},         {"scroll", ITEM_MAGIC},     {"wand", ITEM_MAGIC},
        {"staff", ITEM_MAGIC},         {"weapon", ITEM_WEAPON},    {"treasure", ITEM_TREASURE},
        {"gem", ITEM_TREASURE},        {"jewelry", ITEM_TREASURE}, {"armor", ITEM_ARMOUR},
        {"potion", ITEM_POTION},       {"pill", ITEM_POTION},      {"clothing", ITEM_CLOTHING},
        {"container", ITEM_CONTAINER}, {"drink", ITEM_DRINK},      {"key", ITEM_KEY},
        {"food", ITEM_FOOD},           {"money", ITEM_MONEY},      {"fountain", ITEM_FOUNTAIN},
        {"portal", ITEM_PORTAL},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (!strcasecmp(types[i].name, name))
            return types[i].type;
    return ITEM_OTHER;
}

static void read_thing(struct scanner *scanner, struct record record)
{
    struct old_thing *thing = LIST_ADD(scanner->model->things);
    thing->kind = read_kind_texts(scanner, record);
    /* In ROM the fourth text is its material, and Merc never shows it. */
    thing->kind.description = "";
    struct fields fields = scanner_fields(scanner, 3, "its type and flags");
    if (word_is_number(fields.words[0]))
        thing->type = thing_type_from_number(scanner, field_number(scanner, &fields, 0));
    else
        thing->type = thing_type_from_name(fields.words[0]);
    thing->wear = field_flags(scanner, &fields, 2);
    struct fields values = scanner_fields(scanner, 4, "its values");
    if (strchr(values.words[0], '~'))
        scanner_fault(scanner, values.line,
                      "its values end with ~, as in Envy, a dialect that Rookery does not read");
    read_thing_values(scanner, thing, &values);
    fields = scanner_fields(scanner, 3, "its weight and cost");
    /* ROM's line ends with a letter for its condition. */
    bool is_rom = !word_is_number(fields.words[3]) && fields.count > 3;
    thing->cost = field_number(scanner, &fields, is_rom ? 2 : 1);
    if (is_rom)
        thing->kind.level = field_number(scanner, &fields, 0);
    if (is_rom && thing->type == ITEM_MONEY && word_is_number(values.words[1]))
        thing->strength += (int64_t)SILVER_IN_GOLD * field_number(scanner, &values, 1);
    read_thing_tail(scanner, thing);
}

static void read_things(struct scanner *scanner)
{
    for (struct record record; scanner_record(scanner, "thing", &record);)
        read_thing(scanner, record);
}

static void read_shops(struct scanner *scanner)
{
    enum { FIRST_TYPE = 1, SELLING = 6, BUYING, FIELDS = 10 };
    while (*scanner_peek_past_comments(scanner) && !scanner_is_next(scanner, "0")) {
        struct old_shop *shop = LIST_ADD(scanner->model->shops);
        struct fields fields =
            scanner_fields(scanner, FIELDS, "a shop's keeper, types, profits and hours");
        shop->keeper = field_number(scanner, &fields, 0);
        for (size_t i = FIRST_TYPE; i < SELLING; i++)
            shop->buys |= field_number(scanner, &fields, i) > 0;
        shop->selling_percent = field_number(scanner, &fields, SELLING);
        shop->buying_percent = field_number(scanner, &fields, BUYING);
        report_count(&scanner->model->report, LOST_SHOP_TERMS, 1);
    }
    scanner_fields(scanner, 1, "the 0 that should end the shops");
}

static void read_specials(struct scanner *scanner)
{
    while (*scanner_peek_past_comments(scanner) && *scanner->at != '#' &&
           !scanner_is_next(scanner, "S")) {
        struct fields fields =
            scanner_fields(scanner, 3, "a special procedure's character and name");
        int32_t vnum = field_number(scanner, &fields, 1);
        if (!strcasecmp(fields.words[2], "spec_thief"))
            *LIST_ADD(scanner->model->thieves) = vnum;
        else
            report_count(&scanner->model->report, LOST_SPECIAL_PROCEDURES, 1);
    }
    if (!scanner_is_next(scanner, "S"))
        scanner_fault(scanner, scanner->line,
                      "the S that should end the special procedures is missing");
    scanner_line(scanner);
}

static void read_programs(struct scanner *scanner)
{
    if (*scanner_peek(scanner) != '#') {
        read_specials(scanner); /* Merc 2.2 lists files of programs in just that form */
        return;
    }
    for (struct record record; scanner_record(scanner, "program", &record);) {
        scanner_text(scanner, "its code");
        report_count(&scanner->model->report, LOST_TRIGGERS, 1);
    }
}

static bool is_section_next(struct scanner *scanner)
{
    const char *next = scanner_peek(scanner);
    return !*next || (*next == '#' && (isupper((unsigned char)next[1]) || next[1] == '$'));
}

/* Its entries are paragraphs. */
static void count_socials(struct scanner *scanner)
{
    for (size_t last = 0; !is_section_next(scanner); scanner_line(scanner)) {
        bool starts_entry = scanner->line > last + 1 && *scanner->at != '#';
        report_count(&scanner->model->report, LOST_SOCIALS, starts_entry);
        last = scanner->line;
    }
}

static const struct section {
    const char *name;
    void (*read)(struct scanner *scanner);
    const char *dialect; /* where there is no reader */
} sections[] = {
    {"#AREA", read_heading, NULL},      {"#AREADATA", read_keyed_heading, NULL},
    {"#HELPS", read_helps, NULL},       {"#MOBILES", read_characters, NULL},
    {"#MOBOLD", read_characters, NULL}, {"#OBJECTS", read_things, NULL},
    {"#OBJOLD", read_things, NULL},     {"#ROOMS", read_rooms, NULL},
    {"#RESETS", read_resets, NULL},     {"#SHOPS", read_shops, NULL},
    {"#SPECIALS", read_specials, NULL}, {"#MOBPROGS", read_programs, NULL},
    {"#SOCIALS", count_socials, NULL},  {"#FUSSAREA", NULL, "SmaugFUSS"},
    {"#AFKAREA", NULL, "AFKMud"},       {"#RANGES", NULL, "SMAUG"},
    {"#ECONOMY", NULL, "SMAUG"},        {"#REPAIRS", NULL, "SMAUG"},
};

static void read_section(struct scanner *scanner)
{
    size_t length = strcspn(scanner->at, " \t\n");
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (!scanner_is_next(scanner, sections[i].name))
            continue;
        scanner->at += length;
        if (sections[i].read)
            sections[i].read(scanner);
        else
            scanner_fault(scanner, scanner->line,
                          "%s is a section of %s, a dialect that Rookery does not read",
                          sections[i].name, sections[i].dialect);
        return;
    }
    struct origin origin = scanner_origin(scanner);
    char *name = scanner_line(scanner);
    name[length] = '\0';
    bool is_program = strstr(name, "PROG");
    if (!is_program && (strstr(name, "ROOM") || strstr(name, "MOB") || strstr(name, "OBJ"))) {
        scanner_fault(scanner, origin.line,
                      "%.40s is a section of a dialect that Rookery does not read", name);
        return;
    }
    report_warn(&scanner->model->report, origin,
                "the section %.40s is a fork's own, and is left out", name);
    while (!is_section_next(scanner))
        scanner_skip_extra_line(scanner);
}

void merc_read_area(struct scanner *scanner)
{
    scanner->is_merc = true;
    zone_of(scanner)->is_area = true;
    zone_of(scanner)->reset_minutes = RESET_MINUTES;
    while (!scanner->failed) {
        scanner->within = NULL;
        const char *next = scanner_peek_past_comments(scanner);
        size_t line = scanner->line;
        if (!strncmp(next, "#$", 2))
            return;
        if (!*next)
            scanner_fault(scanner, line,
                          "the file ends without its #$, so it may have been cut short");
        else if (!is_section_next(scanner))
            scanner_fault(scanner, line,
                          "a section such as #AREA or #ROOMS should start here, not \"%.40s\"",
                          scanner_line(scanner));
        else
            read_section(scanner);
    }
}
