#include "sim/prompts.h"

#include <assert.h>
#include <stdio.h>

#include "common/text.h"

static void copy_text(char *to, size_t size, const char *text)
{
    size_t length = text_cut(text, size - 1);
    memcpy(to, text, length);
    to[length] = '\0';
}

static void add_choice(struct choices *choices, const char *label, bool primary, const char *format,
                       va_list arguments)
{
    choices->dropped_last = choices->count == MOST_CHOICES;
    if (choices->dropped_last)
        return;
    struct choice *choice = &choices->all[choices->count++];
    copy_text(choice->label, sizeof choice->label, label);
    vsnprintf(choice->command, sizeof choice->command, format, arguments);
    choice->primary = primary;
    choice->warning = choice->key = NULL;
}

void choices_add(struct choices *choices, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_choice(choices, label, false, format, arguments);
    va_end(arguments);
}

void choices_add_primary(struct choices *choices, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_choice(choices, label, true, format, arguments);
    va_end(arguments);
}

void choices_warn(struct choices *choices, const char *warning)
{
    assert(choices->count);
    if (!choices->dropped_last)
        choices->all[choices->count - 1].warning = warning;
}

void choices_bind(struct choices *choices, const char *key)
{
    assert(choices->count);
    if (!choices->dropped_last)
        choices->all[choices->count - 1].key = key;
}

struct standing_question *questions_add(struct questions *questions, int64_t id, int64_t from,
                                        const char *text)
{
    if (questions->count == MOST_QUESTIONS)
        return NULL;
    struct standing_question *question = &questions->all[questions->count++];
    question->id = id;
    question->from = from;
    question->answers.count = 0;
    question->typed = NULL;
    copy_text(question->text, sizeof question->text, text);
    return question;
}
