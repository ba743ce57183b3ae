#include "commands/command.h"

#include <stdarg.h>
#include <string.h>

void call_fail(struct call *call, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    event_tell(call->player, "%s", buffer_text(&text));
    buffer_free(&text);
    call->failed = true;
}

void call_refuse_syntax(struct call *call)
{
    call_fail(call, "Like this: %s", call->command->syntax);
}

void call_reply_idly(struct call *call, const char *text)
{
    if (call->is_followed_by_rules)
        call->idle_reply = text;
    else
        event_tell(call->player, "%s", text);
}

const char *call_cut_arguments(struct call *call, const char *words)
{
    char *at = strcasestr(call->arguments, words);
    if (!at)
        return "";
    *at = '\0';
    return at + strlen(words);
}
