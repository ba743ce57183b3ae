#include "load/load.h"
#include "store/parts/sections.h"

static const char *section_of(struct buffer *section, const char *board)
{
    buffer_clear(section);
    buffer_format(section, "board:%s", board);
    return buffer_text(section);
}

json_t *boards_write(struct world_image *image, const struct world *world)
{
    json_t *list = json_array();
    struct buffer section = {0};
    for (size_t i = 0; i < world->stage_count; i++) {
        const struct stage *stage = world->stages[i];
        if (stage->rooms)
            continue;
        image_add(image, section_of(&section, stage->name), 0, stage->drawing,
                  strlen(stage->drawing));
        json_array_append_new(list, json_pack("{ss ss ss si}", "name", stage->name, "game",
                                              stage->rules->name, "title", stage->title, "cabinet",
                                              stage->cabinet + 1));
    }
    buffer_free(&section);
    return unless_empty(list);
}

struct board {
    struct part_reader *reader;
    const char *name, *game;
    struct stage *stage;
};

static bool read_drawing(void *context, const struct world_part *part)
{
    struct board *board = context;
    if (part->block || strlen(part->content) != part->length)
        return reader_refuse(board->reader, "the drawing is not one text");
    struct buffer faults = {0};
    board->stage =
        load_board(board->reader->world, board->game, board->name, part->content, &faults);
    if (!board->stage) {
        const char *first = buffer_text(&faults);
        reader_refuse(board->reader, "%.*s", (int)strcspn(first, "\n"), first);
    }
    buffer_free(&faults);
    return board->stage;
}

static bool read_board(struct part_reader *reader, json_t *entry, struct buffer *section)
{
    struct board board = {.reader = reader};
    const char *title;
    json_int_t number;
    int32_t cabinet = NO_ROOM;
    if (!reader_unpack(reader, entry, "{ss ss ss sI}", "name", &board.name, "game", &board.game,
                       "title", &title, "cabinet", &number) ||
        !reader_keep_text(reader, &board.name, reader->rooms ? TEXT_WORD : TEXT_LINE,
                          "a board's name") ||
        !reader_keep_text(reader, &title, TEXT_LINE, "a board's title"))
        return false;
    if ((reader->rooms || number) && !reader_find_room(reader, number, &cabinet))
        return false;
    if (world_stage(reader->world, board.name))
        return reader_refuse(reader, "the name \"%s\" is used twice", board.name);
    if (!reader_each_block(reader, section_of(section, board.name), read_drawing, &board))
        return false;
    if (!board.stage)
        return reader_refuse(reader, "there is nothing");
    board.stage->title = title;
    board.stage->cabinet = cabinet;
    return true;
}

bool boards_read(struct part_reader *reader, json_t *list)
{
    struct buffer section = {0};
    bool read = reader_expect_list(reader, list, "boards", MOST_CABINETS);
    for (size_t i = 0; read && i < json_array_size(list); i++) {
        read = read_board(reader, json_array_get(list, i), &section);
        reader->section = "plan";
    }
    buffer_free(&section);
    return read;
}
