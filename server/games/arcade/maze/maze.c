#include "games/arcade/maze/maze.h"

#include "games/arcade/cabinet.h"
#include "games/arcade/join_requests.h"
#include "games/arcade/maze/ghost.h"
#include "games/arcade/prompts.h"

static const char aim[] = "Eat every dot, and keep clear of the ghosts.";

static const struct event_type events[] = {
    [MAZE_BEGUN] = {.name = "begun", .audience = TO_AREA, .sound = "start"},
    [MAZE_CHOMPED] = {.name = "chomped", .audience = TO_AREA, .sound = "chomp"},
    [MAZE_CHERRY] = {.name = "cherry",
                     .audience = TO_AREA,
                     .wording = "{actor} {eat|eats} a cherry. Ghosts are edible!",
                     .tone = TONE_GOOD,
                     .sound = "cherry"},
    [MAZE_GHOST_EATEN] = {.name = "ghost_eaten",
                          .audience = TO_AREA,
                          .wording = "{actor} {eat|eats} {thing}: {amount} points.",
                          .tone = TONE_GOOD,
                          .sound = "ghost"},
    [MAZE_LIFE_EARNED] = {.name = "life_earned",
                          .audience = TO_AREA,
                          .wording = "{actor} {earn|earns} an extra life! Lives: {amount}",
                          .tone = TONE_GOOD,
                          .sound = "door"},
    [MAZE_CAUGHT] = {.name = "caught",
                     .audience = TO_AREA,
                     .wording = "{thing} catches {actor}! Lives: {amount}",
                     .tone = TONE_WARNING,
                     .sound = "death"},
    [MAZE_CLEARED] = {.name = "cleared",
                      .audience = TO_ACTOR,
                      .wording = "You win level {amount}! The next has faster ghosts.",
                      .tone = TONE_GOOD,
                      .sound = "win"},
    [MAZE_SEEN_CLEARED] = {.name = "seen_cleared",
                           .audience = TO_ACTOR,
                           .wording = "Level {amount} is cleared.",
                           .sound = "win"},
    [MAZE_HAUNTED] = {.name = "haunted",
                      .audience = TO_AREA,
                      .wording = "The phantom drifts in through the walls.",
                      .tone = TONE_WARNING,
                      .sound = "phantom"},
    [MAZE_ENDED] = {.name = "ended",
                    .audience = TO_AREA,
                    .wording = "{text}",
                    .tone = TONE_WARNING},
    [MAZE_PAUSE] = {.name = "paused", .audience = TO_AREA, .wording = "Paused by {actor}."},
    [MAZE_RESUME] = {.name = "resumed",
                     .audience = TO_AREA,
                     .wording = "{actor} {resume|resumes} the game."},
    {0},
};

static bool can_play(const struct entity *hero)
{
    struct entity *player = hero_player(hero);
    if (maze_phase(hero->area) != MAZE_PLAYING)
        event_tell(player, "No game is on. Type \"play\" to start one.");
    else if (hero_state(hero) == HERO_OUT)
        event_tell(player, "You have no lives left. The game goes on for the others.");
    else
        return true;
    return false;
}

bool maze_is_paused_for(const struct entity *hero)
{
    return entity_get(hero->area, MAZE_PAUSED) || entity_get(hero, HERO_PARKED);
}

void maze_set_paused(struct entity *hero, bool paused)
{
    struct entity *board = hero->area;
    if (!can_play(hero))
        return;
    entity_set(board, MAZE_PAUSED, paused);
    if (!paused)
        entity_set(hero, HERO_PARKED, false);
    event_voice(board, paused ? MAZE_PAUSE : MAZE_RESUME,
                (struct event){.actor = hero_player(hero)});
    maze_settle(board);
}

/* Any move ends a pause, so nobody can hold up the others by pausing and walking off. */
static bool take_part(struct entity *hero)
{
    if (!can_play(hero))
        return false;
    if (maze_is_paused_for(hero))
        maze_set_paused(hero, false);
    if (hero_state(hero) == HERO_WAITING || hero_state(hero) == HERO_RISING)
        entity_set(hero, HERO_STATE, HERO_ALIVE);
    return true;
}

static bool steer(struct entity *hero, enum direction direction)
{
    struct entity *board = hero->area;
    if (!take_part(hero))
        return false;
    if (!maze_is_by_turns(board)) {
        entity_set(hero, HERO_WANTED, direction);
        maze_settle(board);
        return false;
    }
    if (grid_has_exit(area_grid(board), hero->cell, direction))
        return maze_take_turn(hero, direction);
    event_tell(hero_player(hero), "You can't go that way.");
    return false;
}

bool maze_wait(struct entity *hero)
{
    if (!maze_is_by_turns(hero->area)) {
        event_tell(hero_player(hero), "Waiting is for \"play turns\". Try \"pause\".");
        return false;
    }
    if (!take_part(hero))
        return false;
    maze_take_turn(hero, NO_DIRECTION);
    return true;
}

static bool has_company(const struct entity *hero)
{
    struct party party = party_of(hero->area);
    for (size_t i = 0; i < party.count; i++) {
        const struct entity *other = party.heroes[i];
        if (other != hero && hero_can_go_on(other))
            return true;
    }
    return false;
}

/* The pause lasts until the player ends it, so they see where the ghosts are first. */
static void look_away(struct entity *hero)
{
    if (maze_is_running(hero->area) && !maze_is_by_turns(hero->area) && hero_is_in_play(hero) &&
        !has_company(hero))
        maze_set_paused(hero, true);
}

static bool press(struct entity *hero, int button)
{
    if (maze_phase(hero->area) != MAZE_PLAYING)
        return menu_press(hero, button);
    if (button != BUTTON_PAUSE && button != BUTTON_ENTER)
        return false;
    if (button == BUTTON_ENTER && maze_is_by_turns(hero->area))
        maze_wait(hero);
    else
        maze_set_paused(hero, !maze_is_paused_for(hero));
    return true;
}

static void step_away(struct entity *hero)
{
    if (!hero_is_in_play(hero) || maze_phase(hero->area) != MAZE_PLAYING)
        return;
    entity_set(hero, HERO_PARKED, true);
    maze_settle(hero->area);
}

static void begin(struct entity *board, int mode)
{
    entity_set(board, MAZE_MODE, mode == AT_MENU ? entity_get(board, MAZE_MODE) : mode);
    entity_set(board, MAZE_PHASE, mode == AT_MENU ? MAZE_MENU : MAZE_PLAYING);
    for (int attribute = MAZE_CURSOR; attribute <= MAZE_FRIGHT_ENDS; attribute++)
        entity_set(board, attribute, board->kind->behaviour->attributes[attribute].initial);
    ghosts_reset(board);
    if (mode != AT_MENU)
        event_voice(board, MAZE_BEGUN, (struct event){.thing = board});
}

static int mode_of(const struct entity *board)
{
    return (int)entity_get(board, MAZE_MODE);
}

static bool is_over(const struct entity *board)
{
    return maze_phase(board) != MAZE_PLAYING;
}

static void introduce(struct entity *player)
{
    static const char *const twists[] = {
        [MAZE_CLASSIC] = "",
        [MAZE_TIMED] = " You have two minutes.",
        [MAZE_TURNS] = " They move only when you do.",
    };
    const struct entity *board = player->focus;
    event_tell(player, "%s. %s%s", board->ground->stage->title, aim,
               is_over(board) ? "" : twists[mode_of(board)]);
}

static const char *fault(const struct entity *board)
{
    const char *why = board_fault(board);
    if (why)
        return why;
    size_t ghosts = 0;
    EACH_MEMBER (member, board)
        ghosts += entity_is_ghost(member);
    if (ghosts > MOST_GHOSTS + 1)
        return "has too many ghosts";
    return board_prizes_left(board) ? NULL : "has nothing left to eat";
}

static const struct attribute attributes[] = {
    BOARD_ATTRIBUTES,
    [MAZE_MODE] = NUMBER_ATTRIBUTE("mode", MAZE_CLASSIC, MAZE_CLASSIC, MAZE_TURNS),
    [MAZE_PHASE] = NUMBER_ATTRIBUTE("phase", MAZE_MENU, MAZE_PLAYING, MAZE_SCORES),
    [MAZE_CURSOR] = NUMBER_ATTRIBUTE("cursor", 0, 0, 1000),
    [MAZE_PAUSED] = NUMBER_ATTRIBUTE("paused", 0, 0, 1),
    [MAZE_LEVEL] = NUMBER_ATTRIBUTE("level", 1, 1, 1000000),
    [MAZE_CLOCK] = NUMBER_ATTRIBUTE("clock", 0, 0, INT64_C(1) << 48),
    [MAZE_FRIGHT_ENDS] = NUMBER_ATTRIBUTE("fright_ends", 0, 0, INT64_MAX),
    {0},
};

static const struct behaviour maze_board = {
    .name = "maze_board",
    .category = CATEGORY_AREA,
    .attributes = attributes,
    .events = events,
    .think = maze_think,
    .fault = fault,
};

static const struct mode modes[] = {
    [MAZE_CLASSIC] = {"classic", "normal"},
    [MAZE_TIMED] = {"timed", "time"},
    [MAZE_TURNS] = {"turns", "turn by turn"},
    {0},
};

static void list_actions_in_play(const struct entity *hero, struct choices *actions)
{
    if (maze_is_by_turns(hero->area)) {
        choices_add(actions, "Wait", "wait");
        choices_bind(actions, "enter");
    }
    if (maze_is_paused_for(hero))
        choices_add(actions, "Resume", "resume");
    else
        choices_add(actions, "Pause", "pause");
    choices_bind(actions, "pause");
}

static void list_actions(const struct entity *hero, struct choices *actions)
{
    static const char warning[] = "This ends the game that you are playing.";
    const struct entity *board = hero->area;
    bool is_on = !is_over(board);
    if (is_on && hero_state(hero) != HERO_OUT)
        list_actions_in_play(hero, actions);
    choices_add(actions, "About", "about");
    if (party_owner(board) != hero_player(hero))
        return;
    if (!is_on || !maze_is_by_turns(board)) {
        choices_add(actions, "New game, turn by turn", "play turns");
        choices_warn(actions, is_on ? warning : NULL);
    }
    if (is_on) {
        choices_add(actions, "End game, to menu", "menu");
        choices_warn(actions, warning);
    } else {
        choices_add(actions, maze_phase(board) == MAZE_MENU ? "Choose" : "Menu", "key enter");
        choices_bind(actions, "enter");
    }
}

static const struct arcade_game game = {
    .view =
        {
            .tile = board_tile_left,
            .compose = maze_compose,
            .aim = aim,
            .note = "maze",
            .keys = "P pause\nR restart",
            .legend = "@ you, . dot, % cherry; letters are ghosts, edible when small",
            .slender_walls = true,
        },
    .board = &maze_board,
    .hero = &maze_hero,
    .modes = modes,
    .mode = mode_of,
    .begin = begin,
    .is_over = is_over,
    .steer = steer,
    .introduce = introduce,
    .actions = list_actions,
    .press = press,
    .look_away = look_away,
    .step_away = step_away,
    .bank = hero_bank,
    .settle = maze_settle,
};

static const struct behaviour *const behaviours[] = {
    &maze_board,       &maze_hero,         &arcade_token,
    &blinky.behaviour, &inky.behaviour,    &pinky.behaviour,
    &clyde.behaviour,  &phantom.behaviour, NULL,
};

const struct rules maze_rules = {
    .name = "maze",
    .behaviours = behaviours,
    .player = &arcade_player,
    .arrive = cabinet_arrive,
    .depart = cabinet_depart,
    .remove = cabinet_remove,
    .close = cabinet_close,
    .questions = join_requests_questions,
    .actions = arcade_actions,
    .cabinet = arcade_cabinet_actions,
    .board = &game.view,
};
