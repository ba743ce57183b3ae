/* settings, sign-up, guests */
#include <stdio.h>
#include <strings.h>

#include "db/admin/print.h"
#include "db/moderation.h"
#include "db/password.h"

static enum exit_status show_settings(struct admin *admin)
{
    return print_record(admin, REPORT_SETTINGS, NULL);
}

static bool begin_change(struct admin *admin, struct settings *settings)
{
    return db_begin(admin->db) && db_settings_read(admin->db, settings);
}

static enum exit_status finish_change(struct admin *admin, const struct settings *settings)
{
    if (!db_settings_write(admin->db, settings) || !admin_commit(admin, "%s", admin->arguments[0]))
        return admin_refused(admin);
    return show_settings(admin);
}

static enum exit_status sign_up(struct admin *admin)
{
    enum sign_up way = SIGN_UP_OPEN;
    while (way < SIGN_UP_COUNT && strcasecmp(admin->arguments[0], sign_up_name(way)) != 0)
        way++;
    const char *code = admin->arguments[1];
    if (way == SIGN_UP_COUNT || (code && way != SIGN_UP_CODE))
        return admin_misused(admin, "sign-up is open, closed, or by code");
    if (code && strlen(code) >= JOIN_CODE_SIZE)
        return admin_misused(admin, "a join code is at most %d bytes", JOIN_CODE_SIZE - 1);
    struct settings settings;
    if (!begin_change(admin, &settings))
        return admin_refused(admin);
    settings.sign_up = way;
    snprintf(settings.join_code, sizeof settings.join_code, "%s", code ? code : "");
    if (way == SIGN_UP_CODE && !code)
        password_make(settings.join_code);
    return finish_change(admin, &settings);
}

static enum exit_status guests(struct admin *admin)
{
    bool on = !strcasecmp(admin->arguments[0], "on");
    if (!on && strcasecmp(admin->arguments[0], "off") != 0)
        return admin_misused(admin, "guests are on or off");
    struct settings settings;
    if (!begin_change(admin, &settings))
        return admin_refused(admin);
    settings.guests = on;
    return finish_change(admin, &settings);
}

const struct admin_command admin_settings = {
    .name = "settings",
    .usage = "",
    .summary = "who may sign up",
    .options = TAKES(JSON),
    .run = show_settings,
};

const struct admin_command admin_sign_up = {
    .name = "sign-up",
    .usage = "open | closed | code [CODE]",
    .summary = "let anyone make an account, or not",
    .least = 1,
    .most = 2,
    .options = TAKES(JSON),
    .run = sign_up,
};

const struct admin_command admin_guests = {
    .name = "guests",
    .usage = "on | off",
    .summary = "allow play without an account, or not",
    .least = 1,
    .most = 1,
    .options = TAKES(JSON),
    .run = guests,
};
