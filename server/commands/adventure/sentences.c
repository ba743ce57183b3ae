/* Hands a command's sentence to whatever carries out its verb, which need not be the command's own:
 * "take off hat" is removing, and "drop gem in bag" is putting. */
#include "commands/adventure/commands.h"
#include "common/memory.h"

static const struct {
    const char *verb;
    sentence_handler *obey;
} handlers[] = {
    {"look", obey_look},       {"read", obey_read},
    {"take", obey_take},       {"drop", obey_drop},
    {"put", obey_put},         {"give", obey_give},
    {"wear", obey_wear},       {"remove", obey_remove},
    {"use", obey_use},         {"open", obey_open},
    {"unlock", obey_open},     {"close", obey_close},
    {"lock", obey_close},      {"talk", obey_talk},
    {"ask", obey_talk},        {"go", obey_go},
    {"enter", obey_enter},     {"climb", obey_climb},
    {"get out", obey_get_out}, {"surrender", obey_surrender},
};

/* The nouns are the sentence's own, but for the empty ones. A topic is left as it was typed. */
static void drop_fillers(const struct entity *player, struct sentence *sentence)
{
    sentence->thing = noun_without_fillers(player, (char *)sentence->thing);
    if (strcmp(sentence->preposition, "about") != 0)
        sentence->target = noun_without_fillers(player, (char *)sentence->target);
}

void run_sentence(struct call *call)
{
    struct buffer line = {0};
    struct sentence sentence;
    buffer_format(&line, "%s %s", call->word, call->arguments);
    sentence_read(&sentence, buffer_text(&line));
    sentence_handler *obey = obey_idly;
    for (size_t i = 0; i < COUNT_OF(handlers); i++)
        if (!strcmp(handlers[i].verb, sentence.verb))
            obey = handlers[i].obey;
    if (obey != obey_go && obey != obey_climb)
        drop_fillers(call->player, &sentence);
    /* "Give up" is whole, but "take ?" is not. */
    if (call->command->needs_arguments && !*sentence.thing && !*sentence.target &&
        !strcmp(sentence.verb, call->command->name))
        call_refuse_syntax(call);
    else
        obey(call, &sentence);
    sentence_free(&sentence);
    buffer_free(&line);
}
