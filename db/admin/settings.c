/* settings, sign-up, guests */
#include <strings.h>

#include "db/admin/operate.h"

static enum exit_status change_settings(struct admin *admin, enum operation_id id)
{
    struct operation_call call = {
        .id = id, .argument = admin->arguments[0], .value = admin->arguments[1]};
    if (admin_operate(admin, call) != EXIT_DONE)
        return EXIT_FAILED;
    return admin_print_record(admin, OPERATION_LIST_SETTINGS);
}

static enum exit_status sign_up(struct admin *admin)
{
    enum sign_up way;
    if (!sign_up_from_name(admin->arguments[0], &way) ||
        (admin->arguments[1] && way != SIGN_UP_CODE))
        return admin_misused(admin, "sign-up is open, closed, or by code");
    return change_settings(admin, OPERATION_SIGN_UP);
}

static enum exit_status guests(struct admin *admin)
{
    if (strcasecmp(admin->arguments[0], "on") != 0 && strcasecmp(admin->arguments[0], "off") != 0)
        return admin_misused(admin, "guests are on or off");
    return change_settings(admin, OPERATION_GUESTS);
}

const struct admin_command admin_settings = {
    .name = "settings",
    .usage = "",
    .summary = "who may sign up",
    .options = TAKES(JSON),
    .operation = OPERATION_LIST_SETTINGS,
    .run = admin_list_record,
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
