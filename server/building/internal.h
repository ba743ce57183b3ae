/* What the files of building/ share with each other alone. */
#pragma once

#include "building/request.h"
#include "load/tree/tree.h"

enum {
    NO_ZONE = -1,
    USUAL_QUOTA = 50,
    LONGEST_PAGE = 128 * 1024, /* a quarter of what a client may leave unread */
};

/* Each returns false after build_refuse(). */
typedef bool build_step(struct build_request *request);

struct build_op {
    const char *name;
    build_step *prepare;
    /* Optional. The first adds to `records`, and the second writes what else has changed. */
    void (*read)(const struct build_request *request, struct db *db, json_t *records);
    bool (*write)(struct build_request *request, struct db *db);
    const char *fields; /* for build_request_from_words(), with spaces between; "?" if optional */
    bool only_reads;
    bool is_final;      /* it cannot be undone */
    bool checks_itself; /* it may change zones that are not the builder's own */
};

build_step edit_dig, edit_add_room, edit_remove_room, edit_door, edit_stock;
build_step edit_set, edit_add, edit_patch, edit_undo, edit_redo;
build_step edit_link, edit_unlink, edit_accept, edit_decline;
build_step edit_script, edit_approve;
build_step zone_new, zone_give, zone_take, zone_group, zone_open, zone_close, zone_trust,
    zone_confine, zone_quota, zone_remove;
build_step show_value, show_rules, show_zones, show_zone, show_index, show_schema, show_check,
    show_history, show_scripts;

void history_read_step(const struct build_request *request, struct db *db, json_t *records);
void history_read_list(const struct build_request *request, struct db *db, json_t *records);
bool history_write(struct build_request *request, struct db *db);
void zone_read_people(const struct build_request *request, struct db *db, json_t *records);
bool zone_write(struct build_request *request, struct db *db);
bool script_write(struct build_request *request, struct db *db);

/* request.c */

/* "" if the object has no such text. */
const char *text_in(const json_t *object, const char *key);
/* 0 if the object has no such number. */
static inline int64_t number_in(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}
static inline const char *asked_text(const struct build_request *request, const char *key)
{
    return text_in(request->asked, key);
}
static inline bool asked_flag(const struct build_request *request, const char *key)
{
    return json_is_true(json_object_get(request->asked, key));
}
/* Says what was done, as in "dug north from hall to den", in the history and the reply. */
PRINTF_LIKE(2) bool build_did(struct build_request *request, const char *format, ...);
/* Parses what the database gave, and frees it. */
json_t *take_json(struct buffer *text);

/* paths.c: reading and changing a tree. What another tree shares is copied before it is changed. */

/* A new path of texts. */
#define PATH(...) path_of((const char *const[]){__VA_ARGS__, NULL})
json_t *path_of(const char *const *steps);
/* "" if that step is no text. */
const char *path_step(const json_t *path, size_t index);
/* NULL if nothing is there. */
json_t *value_at(json_t *tree, const json_t *path);
/* In `edited`. Takes both references; a NULL value removes. False if the path leads nowhere. */
bool put_value(struct build_request *request, json_t *path, json_t *value);
/* Adds `room hall, exit north`: a path for someone who has no file. */
void describe_path(const json_t *path, struct buffer *out);
void describe_field(const json_t *path, struct buffer *out);

/* faults.c: each takes a list as load_world_tree() makes it. */
void reword_faults(const struct build_request *request, json_t *faults);
/* Adds a line for each of the first few. */
void describe_faults(const json_t *faults, struct buffer *out);
/* Takes the reference. */
bool refuse_faults(struct build_request *request, json_t *faults);

/* places.c: finding zones and rooms, and whose they are. */

struct place {
    int32_t room, zone;
    char key[LONGEST_KEY + 1];
    const char *file; /* as long as the tree */
};

static inline const struct zone *zone_at(const struct build_request *request, int32_t zone)
{
    return &world_rooms(request->world)->zones[zone];
}
const char *zone_file(const struct build_request *request, int32_t zone);
/* These two return NO_ZONE if there is none. The second knows scripts too, by `tree`. */
int32_t zone_named(const struct world *world, const char *name);
int32_t zone_of_file(const struct build_request *request, json_t *tree, const char *file);
bool builder_has_zone(const struct build_request *request, struct builder builder, int32_t zone);
bool may_edit(const struct build_request *request, int32_t zone);
/* Admins, and whoever builds the first zone, see all that is open. */
bool builder_may_see(const struct build_request *request, struct builder builder, int32_t zone);
int64_t quota_of(const struct build_request *request, int32_t zone);
/* Both say that the zone is not the builder's: the second only if that is so. */
bool refuse_zone(struct build_request *request, int32_t zone);
bool check_may_edit(struct build_request *request, int32_t zone);
/* By a field of what was asked. They refuse if there is none, and the `own` ones if it is not the
 * builder's to change. */
bool find_zone(struct build_request *request, int32_t *zone);
bool find_own_zone(struct build_request *request, int32_t *zone);
bool find_room(struct build_request *request, const char *field, struct place *place);
bool find_own_room(struct build_request *request, struct place *place);
struct place place_of(const struct build_request *request, int32_t room);
/* The exit of the room that the field "exit" names; NULL after a refusal. */
const struct exit *find_exit(struct build_request *request, const struct place *place);
json_t *exit_path(const struct build_request *request, const struct exit *exit);
/* The whole path that was asked for, which may start from a room, a kind, a flag, a quest or a
 * zone. NULL after a refusal. */
json_t *find_path(struct build_request *request);

/* rooms.c */

/* Of an entry of `contents` or `place`. */
int64_t count_of(const json_t *entry);
/* Adds an empty room to `edited`, if its key is free. */
bool put_room(struct build_request *request, const char *file, const char *key);
/* Sets `door`, `key` or `state` on both sides. Takes the reference. */
void put_door_field(struct build_request *request, const struct exit *exit, const char *field,
                    json_t *value);

/* values.c */

/* Refuses if what was asked has a `before` that is not what is there; null says that nothing was.
 */
bool check_before(struct build_request *request, json_t *path, json_t *found);
/* Makes `edited` the tree with the changes made, or taken back; unless they no longer fit it. */
bool patch_edited(struct build_request *request, json_t *changes, bool backwards);

/* links.c */
/* "north" for "n". Any other exit's name comes back as it is. */
const char *full_exit_name(const struct build_request *request, const char *name);

/* Joins two rooms of `edited` as was asked, or leaves the link waiting. */
bool join_rooms(struct build_request *request, const struct place *from, const struct place *to);
/* For a zone that is being opened, and one that is being closed. */
void links_make_agreed(struct build_request *request, int32_t zone);
void links_suspend(struct build_request *request, int32_t zone);
/* Ends those whose rooms the edit has removed. */
void links_end_broken(struct build_request *request, const struct world *edited);
/* Adds a line for each that concerns the builder, and returns them. */
json_t *links_list(struct build_request *request);

/* permission.c: these two judge `changes`, whatever op made them. */

bool check_permission(struct build_request *request);
bool check_quotas(struct build_request *request);

/* show.c: a long list is sent a page at a time. */

struct page {
    int64_t from, passed, next; /* in entries; `next` is 0 until the page is full */
    size_t size;
};

struct page page_asked(const struct build_request *request);
/* Offer it every entry in order. True for those that belong on it. */
bool page_takes(struct page *page, const json_t *value);
bool page_finish(struct build_request *request, const struct page *page);

/* check.c */

/* Adds what the checker makes of a private zone to the reply, as warnings. */
void warn_of_zone(struct build_request *request, int32_t zone);

/* index.c */

/* {"rooms": the entries that are new or differ, "removed": those that have gone}. */
json_t *index_changes(const struct build_request *request, const struct world *edited);
