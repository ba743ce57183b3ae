/* Who may sign up, and whether guests may play. */
#include <stdio.h>
#include <strings.h>

#include "operations/functions.h"

bool operate_sign_up(struct operation_call *call)
{
    struct settings settings;
    if (!db_settings_read(call->db, &settings))
        return false;
    if (!sign_up_from_name(call->argument, &settings.sign_up))
        return db_refuse(call->db, "sign-up is open, closed, or by code");
    if (strlen(call->value) >= JOIN_CODE_SIZE)
        return db_refuse(call->db, "a join code is at most %d bytes", JOIN_CODE_SIZE - 1);
    snprintf(settings.join_code, sizeof settings.join_code, "%s", call->value);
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
