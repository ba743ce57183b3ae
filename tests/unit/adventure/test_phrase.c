/* The phrases of rules, and the parser that they share with commands. */
#include "games/adventure/modules/rules/phrase.h"

#include "commands/line.h"
#include "common/memory.h"
#include "games/adventure/core/holding.h"
#include "games/players.h"
#include "tests/unit/load/worlds.h"

static const char manifest[] = "rooms:\n"
                               "  hall:\n"
                               "    scenery: {portrait painting: An admiral., lever: Stiff.}\n"
                               "    contents: [brass_key, idol, butler, chest, 3 pear, cloak]\n"
                               "    exits: {old stairs: attic}\n"
                               "  attic: {contents: [red_gem, blue_gem]}\n"
                               "kinds:\n"
                               "  brass_key: {like: key}\n"
                               "  idol: {like: thing, noun: jade idol, aliases: statue}\n"
                               "  butler: {like: character}\n"
                               "  chest: {like: container}\n"
                               "  pear: {like: thing}\n"
                               "  cloak: {like: thing, wearable: true}\n"
                               "  red_gem: {like: thing}\n"
                               "  blue_gem: {like: thing}\n"
                               "rules:\n"
                               "  - {when: take idol, then: It bites.}\n"
                               "  - {when: pull lever, then: Clunk.}\n";

struct fixture {
    struct world *world;
    struct vocabulary *vocabulary;
    struct sim *sim;
    struct entity *player;
};

static int set_up(void **state)
{
    struct fixture *fixture = *state = memory_new(1, sizeof *fixture);
    fixture->world = good_files(manifest, NULL);
    fixture->vocabulary = vocabulary_new(fixture->world);
    fixture->sim = game_start(fixture->world, 1);
    fixture->player = entity_spawn_player(fixture->sim, "Ann", false);
    player_arrive(fixture->player, true);
    return 0;
}

static int tear_down(void **state)
{
    struct fixture *fixture = *state;
    vocabulary_free(fixture->vocabulary);
    sim_free(fixture->sim);
    world_release(fixture->world);
    free(fixture);
    return 0;
}

static struct phrase compile(struct fixture *fixture, const char *text)
{
    struct phrase phrase;
    struct buffer fault = {0};
    if (!phrase_compile(fixture->vocabulary, text, &phrase, &fault))
        fail_msg("%s: %s", text, buffer_text(&fault));
    return phrase;
}

static bool matches(struct fixture *fixture, const struct phrase *phrase, const char *text)
{
    struct typed_line line = {.text = text};
    struct entity *thing = NULL;
    bool does = phrase_matches_line(phrase, fixture->player, &line, &thing);
    typed_line_free(&line);
    return does;
}

static void what_the_game_does_itself_is_an_action_however_it_is_written(void **state)
{
    static const char *const cases[][3] = {
        {"Pick the jade idol up!", "take", "take idol"},
        {"get statue", "take", "take idol"},
        {"take key", "take", "take brass_key"},
        {"offer the idol to the butler", "give", "give idol to butler"},
        {"insert idol into chest", "put", "put idol in chest"},
        {"put on cloak", "wear", "wear cloak"},
        {"take cloak off", "remove", "remove cloak"},
        {"x painting", "look", "look painting"},
        {"open portrait", "open", "open portrait"},
        {"speak with butler", "talk", "talk butler"},
        {"N", "go", "north"},
        {"climb up the old stairs", "go", "old stairs"},
        {"unlock north", "unlock", "unlock north"},
        {"z", "wait", "z"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct phrase phrase = compile(*state, cases[i][0]);
        assert_int_equal(phrase.form, PHRASE_ACTION);
        assert_string_equal(phrase.verb, cases[i][1]);
        assert_string_equal(phrase.line, cases[i][2]);
    }
    assert_int_equal(compile(*state, "Enter").form, PHRASE_ENTER);
}

static void words_match_their_synonyms_and_nothing_else(void **state)
{
    static const struct {
        const char *phrase, *line;
        bool matches;
    } cases[] = {
        {"pull lever", "tug on the LEVER.", true},
        {"pull lever", "push lever", false},
        {"pull lever", "pull lever twice", false},
        {"rub idol", "polish the jade statue", true},
        {"rub red gem", "rub red gem", false}, /* it is in the attic */
        {"rub pear", "rub second pear", true},
        {"rub pear", "rub 4.pear", false},
        {"say café noir", "‘Cafe noir’", true},
        {"say idol", "say statue", false},
        {"ask butler about ghost", "ask the butler about the old ghost's name", true},
        {"ask butler about ghost", "ask butler about ghostly things", false},
        {"ask butler about ghost", "ask idol about ghost", false},
        {"use key on door", "use the brass key with the door", true},
        {"unlock door", "unlock door with key", true},
        {"turn on idol", "switch the statue on", true},
        {"take nap", "grab a nap", true},
        {"swim to surface", "swim to the surface", true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct phrase phrase = compile(*state, cases[i].phrase);
        assert_int_equal(phrase.form, PHRASE_WORDS);
        if (matches(*state, &phrase, cases[i].line) != cases[i].matches)
            fail_msg("\"%s\" and \"%s\"", cases[i].phrase, cases[i].line);
    }
}

static void a_mistake_has_its_cause(void **state)
{
    static const char *const cases[][2] = {
        {"?!", "at least one word"},
        {"Quit now", "no world may override"},
        {"ban ghost", "no world may override"},
        {"rub gem", "red_gem or blue_gem"},
        {"knock then wait", "two commands"},
        {"say 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16", "at most 16"},
    };
    struct fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct phrase phrase;
        struct buffer fault = {0};
        assert_false(phrase_compile(fixture->vocabulary, cases[i][0], &phrase, &fault));
        assert_contains(buffer_text(&fault), cases[i][1]);
        buffer_free(&fault);
    }
}

static void add_random_words(struct buffer *line, struct random *random, const char *const *rest,
                             size_t rest_count)
{
    static const char *const verbs[] = {"rub",  "pull", "say",  "ask",   "use", "turn",
                                        "put",  "take", "pick", "give",  "x",   "drop",
                                        "wear", "open", "tell", "enter", "get", "wave"};
    buffer_clear(line);
    buffer_add_text(line, verbs[random_below(random, COUNT_OF(verbs))]);
    for (uint32_t count = random_below(random, 6); count; count--)
        buffer_format(line, " %s", rest[random_below(random, (uint32_t)rest_count)]);
}

/* The prover's walkthroughs depend on this. */
static void a_phrase_matches_its_own_text_and_line(void **state)
{
    static const char *const words[] = {"the", "idol",  "lever", "butler", "on",  "with",
                                        "up",  "about", "xyzzy", "into",   "key", "painting"};
    struct random random = {1};
    struct buffer text = {0};
    size_t tried = 0;
    for (int i = 0; i < 3000; i++) {
        add_random_words(&text, &random, words, COUNT_OF(words));
        struct phrase phrase = compile(*state, buffer_text(&text));
        if (phrase.form != PHRASE_WORDS)
            continue;
        tried++;
        if (!matches(*state, &phrase, phrase.text) || !matches(*state, &phrase, phrase.line))
            fail_msg("\"%s\", typed as \"%s\"", phrase.text, phrase.line);
    }
    assert_true(tried > 1000);
    buffer_free(&text);
}

static void no_wording_gets_past_a_rule_or_loses_a_thing(void **state)
{
    static const char *const words[] = {
        "all",   "idol",  "statue",    "it",     "them",   "and",  ",",      "except",
        "2",     "pears", "up",        "2.pear", "second", "from", "in",     "to",
        "chest", "; g",   "then take", "#3",     "\"",     "off",  "butler", "cloak",
        "both",  "all.",  "of",        "me",     "about",  "on",   "one",    "the"};
    struct fixture *fixture = *state;
    struct command_table *table = command_table_new(NULL);
    struct call call = {fixture->sim, fixture->player, ROLE_PLAYER, .table = table};
    struct random random = {2};
    struct buffer line = {0};
    const struct kind *pear = world_kind(fixture->world, "pear");
    int64_t most_held = 0;
    for (int i = 0; i < 20000; i++) {
        add_random_words(&line, &random, words, COUNT_OF(words));
        command_type(call, buffer_text(&line));
        sim_forget_changes(fixture->sim);
        if (holding_find(fixture->player, world_kind(fixture->world, "idol")))
            fail_msg("%s", buffer_text(&line));
        int64_t held = holding_count(fixture->player, pear);
        int64_t lying = 0;
        EACH_WITHIN (object, objects_in(fixture->sim, 0))
            lying += object->kind == pear;
        assert_int_equal(held + lying, 3);
        most_held = held > most_held ? held : most_held;
    }
    assert_int_equal(most_held, 3);
    buffer_free(&line);
    command_table_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_game_does_itself_is_an_action_however_it_is_written),
        cmocka_unit_test(words_match_their_synonyms_and_nothing_else),
        cmocka_unit_test(a_mistake_has_its_cause),
        cmocka_unit_test(a_phrase_matches_its_own_text_and_line),
        cmocka_unit_test(no_wording_gets_past_a_rule_or_loses_a_thing),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
