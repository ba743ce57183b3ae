#include "sim/journal.h"

#include "common/memory.h"
#include "sim/internal.h"

/* A held event's texts are offsets into the journal's, plus one; or 0 for NULL. */
struct held_event {
    struct event event;
    size_t wording, text, direction;
};

struct entry {
    bool is_event;
    union {
        struct undo undo;
        struct held_event held;
    };
};

struct type_copy {
    struct event_type type;
    struct type_copy *next;
};

struct journal {
    struct entry *entries;
    size_t count, capacity;
    struct buffer texts;
    struct type_copy *types;
    /* The sim's own, whose place the journal takes while it is open. */
    void (*observe)(void *observer, const struct event *event);
    void *observer;
};

static struct entry *add_entry(struct journal *journal)
{
    if (journal->count == journal->capacity)
        journal->entries = memory_grow(journal->entries, journal->count, &journal->capacity,
                                       sizeof *journal->entries);
    return &journal->entries[journal->count++];
}

void journal_add(struct sim *sim, const struct undo *undo)
{
    struct entry *entry = add_entry(sim->journal);
    entry->is_event = false;
    entry->undo = *undo;
}

static size_t keep_text(struct journal *journal, const char *text)
{
    if (!text)
        return 0;
    size_t place = journal->texts.length + 1;
    buffer_add(&journal->texts, text, strlen(text) + 1);
    return place;
}

static const char *kept_text(const struct journal *journal, size_t place)
{
    return place ? journal->texts.data + place - 1 : NULL;
}

/* A type may be on its emitter's stack. Views tell types apart by address, so each has one copy. */
static const struct event_type *keep_type(struct journal *journal, const struct event_type *type)
{
    if (type == &event_notice || type == &event_drawing || type == &event_room)
        return type;
    struct type_copy *copy = journal->types;
    while (copy && (copy->type.name != type->name || copy->type.wording != type->wording ||
                    copy->type.audience != type->audience || copy->type.tone != type->tone))
        copy = copy->next;
    if (!copy) {
        copy = memory_new(1, sizeof *copy);
        *copy = (struct type_copy){*type, journal->types};
        journal->types = copy;
    }
    return &copy->type;
}

static void hold_event(void *observer, const struct event *event)
{
    struct journal *journal = observer;
    struct entry *entry = add_entry(journal);
    entry->is_event = true;
    entry->held.event = *event;
    entry->held.event.type = keep_type(journal, event->type);
    entry->held.wording = keep_text(journal, event->wording);
    entry->held.text = keep_text(journal, event->text);
    entry->held.direction = keep_text(journal, event->direction);
}

static void emit(struct sim *sim, const struct held_event *held)
{
    struct event event = held->event;
    event.wording = kept_text(sim->journal, held->wording);
    event.text = kept_text(sim->journal, held->text);
    event.direction = kept_text(sim->journal, held->direction);
    event_emit(sim, event);
}

static void take_back(struct journal *journal, size_t first)
{
    for (size_t i = journal->count; i-- > first;)
        if (!journal->entries[i].is_event)
            undo_swap(&journal->entries[i].undo);
}

static void drop_entries(struct journal *journal, size_t first, size_t texts)
{
    for (size_t i = first; i < journal->count; i++)
        if (!journal->entries[i].is_event)
            undo_free(&journal->entries[i].undo);
    journal->count = first;
    journal->texts.length = texts;
}

struct journal_mark journal_begin(struct sim *sim)
{
    if (!sim->journal)
        sim->journal = memory_new(1, sizeof *sim->journal);
    if (!sim->journal_depth++) {
        sim->journal->observe = sim->observe;
        sim->journal->observer = sim->observer;
        sim->observe = hold_event;
        sim->observer = sim->journal;
    }
    return (struct journal_mark){.entries = sim->journal->count,
                                 .texts = sim->journal->texts.length,
                                 .reactions = sim->reactions.length,
                                 .score_count = sim->score_count,
                                 .next_id = sim->next_id,
                                 .next_placed = sim->next_placed,
                                 .random = sim->random};
}

/* True if it was the outermost. */
static bool close_journal(struct sim *sim)
{
    assert(sim->journal_depth > 0);
    if (--sim->journal_depth)
        return false;
    sim->observe = sim->journal->observe;
    sim->observer = sim->journal->observer;
    return true;
}

/* Winds the game back to the first event, and then plays the changes and events forward together,
 * so that each event is worded from the game as it stood when it was emitted. */
void journal_commit(struct sim *sim)
{
    if (!close_journal(sim))
        return;
    struct journal *journal = sim->journal;
    size_t first_event = 0;
    while (first_event < journal->count && !journal->entries[first_event].is_event)
        first_event++;
    take_back(journal, first_event);
    for (size_t i = first_event; i < journal->count; i++) {
        if (journal->entries[i].is_event)
            emit(sim, &journal->entries[i].held);
        else
            undo_swap(&journal->entries[i].undo);
    }
    drop_entries(journal, 0, 0);
}

void journal_roll_back(struct sim *sim, const struct journal_mark *mark)
{
    close_journal(sim);
    take_back(sim->journal, mark->entries);
    drop_entries(sim->journal, mark->entries, mark->texts);
    sim->reactions.length = mark->reactions;
    sim->score_count = mark->score_count;
    sim->next_id = mark->next_id;
    sim->next_placed = mark->next_placed;
    sim->random = mark->random;
}

void journal_free(struct journal *journal)
{
    if (!journal)
        return;
    assert(!journal->count);
    for (struct type_copy *copy = journal->types, *next; copy; copy = next) {
        next = copy->next;
        free(copy);
    }
    buffer_free(&journal->texts);
    free(journal->entries);
    free(journal);
}
