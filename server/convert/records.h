/* What the two families write alike. */
#pragma once

#include "convert/scanner.h"

/* A list of rooms, up to its end. */
void read_rooms(struct scanner *scanner);
/* The four texts that start a character or a thing. */
struct old_kind read_kind_texts(struct scanner *scanner, struct record record);
/* The three lines of a simple character: its dice, its coins and its position. */
void read_simple_numbers(struct scanner *scanner, struct old_character *character);
/* The flags that have the same bits in both. */
void set_character_habits(struct scanner *scanner, struct old_character *character, uint64_t flags);

enum thing_type thing_type_from_number(const struct scanner *scanner, int32_t number);
/* What a thing's line of values means, once its type is known. */
void read_thing_values(struct scanner *scanner, struct old_thing *thing,
                       const struct fields *values);
/* Its extra descriptions and magic, up to the next record. */
void read_thing_tail(struct scanner *scanner, struct old_thing *thing);

/* The list of resets, up to its S. */
void read_resets(struct scanner *scanner);

/* circle.c. Each reads one whole file, whose name gives its zone. */
struct circle_part {
    const char *extension; /* which is also the name of its folder */
    void (*read)(struct scanner *scanner);
};
extern const struct circle_part circle_parts[]; /* ends with a NULL extension */

/* merc.c: one .are file, of Merc or ROM. */
void merc_read_area(struct scanner *scanner);
