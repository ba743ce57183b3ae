/* Who may sign up, and whether guests may play. */
#include <stdio.h>
#include <strings.h>

#include "common/text.h"
#include "operations/functions.h"

/* Players' lines are cleaned, so a code that was not could never be typed. */
static bool set_join_code(struct settings *settings, const char *typed)
{
    struct buffer clean = {0};
    text_clean(&clean, typed, strlen(typed));
    bool fits = clean.length < JOIN_CODE_SIZE;
    snprintf(settings->join_code, sizeof settings->join_code, "%s", buffer_text(&clean));
    buffer_free(&clean);
    return fits;
}

bool operate_sign_up(struct operation_call *call)
{
    struct settings settings;
    if (!db_settings_read(call->db, &settings))
        return false;
    if (!sign_up_from_name(call->argument, &settings.sign_up))
        return db_refuse(call->db, "sign-up is open, closed, or by code");
    if (!set_join_code(&settings, call->value))
        return db_refuse(call->db, "a join code is at most %d bytes", JOIN_CODE_SIZE - 1);
    if (settings.sign_up == SIGN_UP_CODE && !*settings.join_code)
        password_make(settings.join_code);
    buffer_add_text(&call->detail, sign_up_name(settings.sign_up));
    return db_settings_write(call->db, &settings);
}

bool operate_guests(struct operation_call *call)
{
    struct settings settings;
    if (!db_settings_read(call->db, &settings))
        return false;
    settings.guests = !strcasecmp(call->argument, "on");
    if (!settings.guests && strcasecmp(call->argument, "off") != 0)
        return db_refuse(call->db, "guests are on or off");
    buffer_add_text(&call->detail, call->argument);
    return db_settings_write(call->db, &settings);
}
