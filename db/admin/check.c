/* check */
#include "db/check.h"

#include <stdlib.h>

#include "db/admin/print.h"
#include "store/saved_game.h"

/* Loading a save checks every rule of its game. Returns how many there are. */
static size_t check_saves(struct admin *admin, json_t *faults)
{
    size_t count;
    struct save *saves = db_save_list(admin->db, &count);
    for (size_t i = 0; i < count && !db_failed(admin->db); i++) {
        struct sim *sim = saved_game_read(admin->db, &admin->worlds, &saves[i]);
        if (!sim)
            json_array_append_new(faults, table_text(db_fault(admin->db)));
        sim_free(sim);
    }
    free(saves);
    return count;
}

static enum exit_status check(struct admin *admin)
{
    json_t *faults = json_array();
    if (!db_begin_reading(admin->db) || !db_check(admin->db))
        json_array_append_new(faults, table_text(db_fault(admin->db)));
    size_t saves = check_saves(admin, faults);
    bool sound = !json_array_size(faults);
    if (admin->options[OPTION_JSON]) {
        json_t *result =
            json_pack("{sb sI sO}", "ok", sound, "saves", (json_int_t)saves, "faults", faults);
        print_json(result);
        json_decref(result);
    } else if (sound) {
        admin_say("ok: the database is sound, and every save loads (%zu)", saves);
    }
    for (size_t i = 0; i < json_array_size(faults); i++)
        admin_fail("%s", json_string_value(json_array_get(faults, i)));
    json_decref(faults);
    return sound ? EXIT_DONE : EXIT_FAILED;
}

const struct admin_command admin_check = {
    .name = "check",
    .usage = "",
    .summary = "verify the file and every save",
    .options = TAKES(JSON),
    .run = check,
};
