/* Zones, the history of building, and builders' scripts. */
#include <stdlib.h>

#include "building/request.h"
#include "db/admin/operate.h"
#include "db/admin/print.h"
#include "store/saved_game.h"

static enum exit_status operate(struct admin *admin)
{
    char words[DB_TEXT_SIZE];
    if (!admin_join_words(admin, 0, words))
        return admin_misused(admin, "that is too long");
    return admin_operate(
        admin, (struct operation_call){.id = admin->command->operation, .argument = words});
}

static enum exit_status print_reply(struct admin *admin, struct build_request *request)
{
    json_t *reply = build_request_reply(request);
    const char *line = json_string_value(json_object_get(reply, "text"));
    if (request->refused) {
        admin_fail("%s", line);
    } else if (admin->options[OPTION_JSON]) {
        print_json(request->reply);
    } else {
        puts(line);
    }
    json_decref(reply);
    return request->refused ? EXIT_FAILED : EXIT_DONE;
}

/* The command has the name of the request. */
static enum exit_status show(struct admin *admin)
{
    json_t *asked = build_request_from_words(admin->command->name,
                                             admin->arguments[0] ? admin->arguments[0] : "");
    if (!asked)
        return admin_misused(admin, "that is not one word");
    struct build_request *request = build_request_new(asked, (struct builder){.is_admin = true});
    json_decref(asked);
    struct sim *live = saved_game_read_named(admin->db, &admin->worlds, LIVE_SAVE);
    if (live) {
        build_request_begin(request, admin->db, live->world, NULL);
        build_request_prepare(request);
    }
    enum exit_status status = live ? print_reply(admin, request) : admin_refused(admin);
    build_request_free(request);
    sim_free(live);
    return status;
}

#define SHOWS .options = TAKES(JSON), .run = show
#define DOES(id) .operation = OPERATION_##id, .run = operate

const struct admin_command admin_zones = {"zones", "",
                                          "the zones, their builders, and links that wait", SHOWS};
const struct admin_command admin_zone_new = {
    "zone new", "ZONE [BUILDER]", "make a private, confined zone", 1, 2, DOES(ZONE_NEW)};
const struct admin_command admin_zone_group = {
    "zone group", "GROUP", "give each member a zone of their own", 1, 1, DOES(ZONE_GROUP)};
const struct admin_command admin_zone_give = {
    "zone give", "ZONE BUILDER", "let an account build there", 2, 2, DOES(ZONE_GIVE)};
const struct admin_command admin_zone_take = {"zone take", "ZONE BUILDER", "stop it", 2,
                                              2,           DOES(ZONE_TAKE)};
const struct admin_command admin_zone_quota = {
    "zone quota", "ZONE ROOMS", "set how large its builders may make it", 2, 2, DOES(ZONE_QUOTA)};
const struct admin_command admin_zone_open = {"zone open", "ZONE", "let players in",
                                              1,           1,      DOES(ZONE_OPEN)};
const struct admin_command admin_zone_close = {
    "zone close", "ZONE", "make it private again", 1, 1, DOES(ZONE_CLOSE)};
const struct admin_command admin_zone_trust = {
    "zone trust", "ZONE", "let it affect the whole game", 1, 1, DOES(ZONE_TRUST)};
const struct admin_command admin_zone_confine = {
    "zone confine", "ZONE", "keep all that it does within it", 1, 1, DOES(ZONE_CONFINE)};
const struct admin_command admin_zone_remove = {
    "zone remove", "ZONE", "remove a private zone", 1, 1, DOES(ZONE_REMOVE)};
const struct admin_command admin_history = {"history", "[COUNT]", "who built what", 0, 1, SHOWS};
const struct admin_command admin_review = {"review", "[SCRIPT]", "list the scripts, or read one",
                                           0,        1,          SHOWS};
const struct admin_command admin_approve = {
    "approve", "SCRIPT CODE", "let a builder's script run", 2, 2, DOES(APPROVE)};
