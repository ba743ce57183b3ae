/* Buttons for the questions that stand, and for what the player can do. */
#include "client/window/fields.h"
#include "client/window/window.h"
#include "common/wrap.h"

enum { FEW_ANSWERS = 4 };

/* Buttons in reading order, in as many rows as they need. */
struct flow {
    struct window *window;
    SDL_Rect area;
    SDL_Point next;
    enum face face;
    bool measuring; /* it only moves `next` */
};

static int row_height(const struct flow *flow)
{
    return flow->window->painter.fonts[flow->face].height + MARGIN;
}

static void add_button(struct flow *flow, json_t *choice, uint32_t colour)
{
    struct painter *painter = &flow->window->painter;
    const char *label = field_text(choice, "label");
    int width = SDL_min(paint_width(painter, flow->face, label) + 3 * MARGIN / 2, flow->area.w);
    if (flow->next.x + width > flow->area.w)
        flow->next = (SDL_Point){0, flow->next.y + row_height(flow)};
    SDL_Rect box = {flow->area.x + flow->next.x, flow->area.y + flow->next.y, width,
                    row_height(flow) - MARGIN / 3};
    flow->next.x += width + MARGIN / 2;
    if (flow->measuring)
        return;
    paint_box(painter, box, COLOUR_RAISED, colour == COLOUR_GOLD ? colour : COLOUR_EDGE);
    paint_centred(painter, box, flow->face, colour, label);
    struct button *button = window_add_button(flow->window, box, field_text(choice, "command"));
    if (button)
        button->action = json_incref(choice);
}

static void add_buttons(struct flow *flow, const json_t *choices, bool urgent)
{
    for (size_t i = 0; i < json_array_size(choices); i++) {
        json_t *choice = json_array_get(choices, i);
        bool bright = urgent || json_is_true(json_object_get(choice, "primary"));
        add_button(flow, choice, bright ? COLOUR_GOLD : COLOUR_TEXT);
    }
}

/* Takes a strip off the bottom of `*area`, unless that would leave too little of it. */
static void draw_choices(struct window *window, SDL_Rect *area, const char *heading,
                         const json_t *choices, bool urgent)
{
    struct painter *painter = &window->painter;
    struct flow flow = {window, rect_inset(*area, MARGIN / 2), .measuring = true,
                        .face = urgent && json_array_size(choices) <= FEW_ANSWERS ? FACE_BOLD
                                                                                  : FACE_SMALL};
    struct buffer text = {0};
    if (*heading)
        wrap_lines(&text, heading, strlen(heading),
                   paint_columns(painter, FACE_SMALL, flow.area.w));
    int top = MARGIN / 3;
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] == '\n')
            top += painter->fonts[FACE_SMALL].height + 1;
    add_buttons(&flow, choices, urgent);
    int height = top + flow.next.y + row_height(&flow);
    if (json_array_size(choices) && height <= area->h * 3 / 4) {
        SDL_Rect strip = rect_cut_bottom(area, height);
        paint_fill(painter, strip, *heading ? COLOUR_PANEL : COLOUR_NIGHT);
        paint_text(painter, &(struct pen){flow.area.x, strip.y + 2, FACE_SMALL, COLOUR_WHITE},
                   buffer_text(&text));
        flow.area.y = strip.y + top;
        flow.next = (SDL_Point){0, 0};
        flow.measuring = false;
        add_buttons(&flow, choices, urgent);
    }
    buffer_free(&text);
}

void draw_questions(struct window *window, SDL_Rect *area)
{
    const json_t *questions = facts_get(&window->facts, "Rookery.Questions");
    for (size_t i = 0; i < json_array_size(questions); i++) {
        const json_t *question = json_array_get(questions, i);
        json_t *answers = json_array();
        json_array_extend(answers, json_object_get(question, "answers"));
        if (*field_text(question, "typed"))
            json_array_append_new(answers, json_pack("{ss ss+ sb}", "label", "Type an answer",
                                                     "command", field_text(question, "typed"), " ",
                                                     "unfinished", true));
        draw_choices(window, area, field_text(question, "text"), answers, true);
        json_decref(answers);
    }
}

/* It goes above the other buttons, so that a double click cannot answer it. */
static void draw_warning(struct window *window, SDL_Rect *area)
{
    json_t *answers = json_pack("[{ss} {ss ss}]", "label", "Cancel", "label",
                                field_text(window->to_confirm, "label"), "command",
                                field_text(window->to_confirm, "command"));
    draw_choices(window, area, field_text(window->to_confirm, "warning"), answers, true);
    json_decref(answers);
}

void draw_actions(struct window *window, SDL_Rect *area)
{
    draw_choices(window, area, "", facts_get(&window->facts, "Rookery.Actions"), false);
    const json_t *chosen = facts_entity(&window->facts, window->chosen);
    if (chosen)
        draw_choices(window, area, field_text(chosen, "name"), json_object_get(chosen, "actions"),
                     false);
    if (window->to_confirm)
        draw_warning(window, area);
}
