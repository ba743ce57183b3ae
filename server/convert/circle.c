/* The files of a CircleMUD or tbaMUD world. */
#include <math.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "convert/records.h"

/* tbaMUD writes each set of flags as four words, where CircleMUD has one. */
enum { WIDE_CHARACTER_FIELDS = 10, WIDE_THING_FIELDS = 13, WORDS_IN_WIDE_FLAGS = 4 };

/* As in "Str: 18". */
static bool take_ability(struct scanner *scanner)
{
    if (scanner->at[strcspn(scanner->at, ": \n")] != ':')
        return false;
    scanner_line(scanner);
    report_count(&scanner->model->report, LOST_ABILITIES, 1);
    return true;
}

static void read_character(struct scanner *scanner, struct record record)
{
    enum { SPECIAL, AGGRESSIVE_TO_NEUTRAL = 10, HELPER = 12, NO_KILL = 18 };
    struct old_character *character = LIST_ADD(scanner->model->characters);
    character->kind = read_kind_texts(scanner, record);
    struct fields fields = scanner_fields(scanner, 4, "its flags, alignment and type");
    uint64_t flags = field_flags(scanner, &fields, 0);
    bool is_wide = fields.count >= WIDE_CHARACTER_FIELDS;
    field_number(scanner, &fields, is_wide ? 2 * WORDS_IN_WIDE_FLAGS : 2);
    set_character_habits(scanner, character, flags);
    character->aggressive |= has_bit(flags, AGGRESSIVE_TO_NEUTRAL);
    character->helps = has_bit(flags, HELPER);
    character->unharmable = is_wide && has_bit(flags, NO_KILL);
    report_count(&scanner->model->report, LOST_SPECIAL_PROCEDURES, has_bit(flags, SPECIAL));
    read_simple_numbers(scanner, character);
    while (!scanner_record_is_over(scanner)) {
        if (scanner_is_next(scanner, "E") || scanner_is_next(scanner, "T"))
            scanner_line(scanner);
        else if (!take_ability(scanner))
            scanner_skip_extra_line(scanner);
    }
}

static void read_characters(struct scanner *scanner)
{
    for (struct record record; scanner_record(scanner, "character", &record);)
        read_character(scanner, record);
}

static void read_thing(struct scanner *scanner, struct record record)
{
    struct old_thing *thing = LIST_ADD(scanner->model->things);
    thing->kind = read_kind_texts(scanner, record);
    struct fields fields = scanner_fields(scanner, 3, "its type and flags");
    thing->type = thing_type_from_number(scanner, field_number(scanner, &fields, 0));
    bool is_wide = fields.count >= WIDE_THING_FIELDS;
    thing->wear = field_flags(scanner, &fields, is_wide ? 1 + WORDS_IN_WIDE_FLAGS : 2);
    fields = scanner_fields(scanner, 4, "its values");
    read_thing_values(scanner, thing, &fields);
    fields = scanner_fields(scanner, 3, "its weight, cost and rent");
    thing->cost = field_number(scanner, &fields, 1);
    read_thing_tail(scanner, thing);
}

static void read_things(struct scanner *scanner)
{
    for (struct record record; scanner_record(scanner, "thing", &record);)
        read_thing(scanner, record);
}

/* The comments before the first reset, less those that only head a part of the list. */
static const char *read_notes(struct scanner *scanner)
{
    static const char *const signs[] = {" by ",   "creat",  "writ",   "author", "buil",
                                        "credit", "design", "copyri", "@",      "(c)"};
    struct buffer notes = {0};
    bool is_credit = false;
    while (*scanner_peek(scanner) == '*') {
        char *line = scanner_line(scanner);
        line = text_trim(line + strspn(line, "*"));
        is_credit &= *line != '\0';
        for (size_t i = 0; i < COUNT_OF(signs); i++)
            is_credit |= strcasestr(line, signs[i]) != NULL;
        if (is_credit)
            buffer_format(&notes, "%s\n", line);
    }
    return old_world_own(scanner->model, buffer_text(&notes));
}

static void read_zone(struct scanner *scanner)
{
    enum { LEAST_LEVEL = 8, MOST_LEVEL };
    struct record record;
    if (!scanner_record(scanner, "zone", &record))
        return;
    struct old_zone *zone = &scanner->model->zones.all[scanner->zone];
    zone->title = scanner_text(scanner, "its name");
    if (scanner_next_has_tilde(scanner)) {
        scanner->model->family = FAMILY_TBA;
        zone->authors = zone->title;
        zone->title = scanner_text(scanner, "its name");
    }
    scanner_peek_past_comments(scanner);
    struct fields fields = scanner_fields(scanner, 3, "its rooms, lifespan and reset mode");
    /* Before CircleMUD 3.1, a zone did not give its lowest room. */
    size_t lifespan = word_is_number(fields.words[3]) ? 2 : 1;
    int32_t minutes = field_number(scanner, &fields, lifespan);
    if (field_number(scanner, &fields, lifespan + 1))
        zone->reset_minutes = minutes > 0 ? minutes : 1;
    int64_t least, most;
    if (text_to_number(fields.words[LEAST_LEVEL], 1, 1000, &least) &&
        text_to_number(fields.words[MOST_LEVEL], least, 1000, &most)) {
        struct buffer levels = {0};
        buffer_format(&levels, "%d %d", (int)least, (int)most);
        zone->levels = old_world_own(scanner->model, buffer_text(&levels));
    }
    zone->notes = read_notes(scanner);
    read_resets(scanner);
}

static int32_t read_number_line(struct scanner *scanner, const char *what)
{
    struct fields fields = scanner_fields(scanner, 1, what);
    return field_number(scanner, &fields, 0);
}

static int32_t read_percent(struct scanner *scanner)
{
    struct fields fields = scanner_fields(scanner, 1, "its profit");
    char *end;
    double factor = strtod(fields.words[0], &end);
    if (*end || !(factor >= 0))
        scanner_fault(scanner, fields.line,
                      "its profit should be a number such as 1.15, not \"%.40s\"", fields.words[0]);
    return scanner->failed ? 0 : (int32_t)lround(fmin(factor, 10000) * 100);
}

/* From version 3 its lists end with -1. Before that they had fixed lengths. */
static void read_shop(struct scanner *scanner, bool has_open_lists)
{
    enum { OLD_LIST_LENGTH = 5, MESSAGES = 7 };
    struct old_shop *shop = LIST_ADD(scanner->model->shops);
    for (int i = 0; !scanner->failed && (has_open_lists || i < OLD_LIST_LENGTH); i++) {
        int32_t thing = read_number_line(scanner, "its stock");
        if (thing >= 0)
            *LIST_ADD(shop->stock) = thing;
        else if (has_open_lists)
            break;
    }
    shop->selling_percent = read_percent(scanner);
    shop->buying_percent = read_percent(scanner);
    for (int i = 0; !scanner->failed && (has_open_lists || i < OLD_LIST_LENGTH); i++) {
        /* A number or a name. */
        char first = *scanner_fields(scanner, 1, "the types that it buys").words[0];
        if (first == '-' && has_open_lists)
            break;
        shop->buys |= first != '-' && first != '0';
    }
    for (int i = 0; i < MESSAGES; i++)
        scanner_text(scanner, "one of its messages");
    read_number_line(scanner, "its temper");
    scanner_fields(scanner, 1, "its flags");
    shop->keeper = read_number_line(scanner, "its keeper");
    while (!scanner_record_is_over(scanner))
        scanner_line(scanner); /* its customers, rooms and hours */
    report_count(&scanner->model->report, LOST_SHOP_TERMS, 1);
}

static void read_shops(struct scanner *scanner)
{
    bool has_open_lists = false;
    if (!scanner_record_is_over(scanner))
        has_open_lists = strstr(scanner_text(scanner, "the file's heading"), "v3.");
    for (struct record record; scanner_record(scanner, "shop", &record);)
        read_shop(scanner, has_open_lists);
}

static void count_records(struct scanner *scanner, enum loss loss)
{
    while (*scanner_peek(scanner)) {
        const char *line = scanner_line(scanner);
        report_count(&scanner->model->report, loss, *line == '#' && word_is_number(line + 1));
    }
}

static void count_triggers(struct scanner *scanner)
{
    count_records(scanner, LOST_TRIGGERS);
}

static void count_quests(struct scanner *scanner)
{
    count_records(scanner, LOST_QUESTS);
}

const struct circle_part circle_parts[] = {
    {"zon", read_zone},  {"wld", read_rooms},     {"mob", read_characters}, {"obj", read_things},
    {"shp", read_shops}, {"trg", count_triggers}, {"qst", count_quests},    {0},
};
