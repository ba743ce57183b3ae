/* A world may rename every character and thing, so these speak of what they do. */
#include "commands/adventure/commands.h"

const struct topic adventure_topics[] = {
    {"adventure",
     "Someone is missing. Explore until you find them, bring them back to where you came in, and "
     "'leave'. Everyone plays in the same world, and whoever helps shares the win. Then a new "
     "round begins, with everything moved.\nOn the way, 'eat' to stay awake, 'charge' your phone, "
     "and 'talk' to whoever you meet. 'mission' repeats the story."},
    {"hunger",
     "Your health falls as time passes, and food restores it. At zero you fall asleep, drop what "
     "you carry and wake where you came in. Food lies about, is sold by machines and is offered by "
     "characters. Some is bad, and some is radioactive and keeps hurting for minutes. Hunger waits "
     "while you are logged out or at a tile game."},
    {"battery",
     "Your phone slowly runs down, and with it dead you cannot 'leave'. 'charge' it at any outlet. "
     "Characters may ask to borrow it in return for food: the honest ones pay up, and the others "
     "drain it. Each stays the same all round, so warn your friends."},
    {"money",
     "Money buys food and hints. Earn it by answering questions, or 'give' valuables to a "
     "character who wants them. You keep it from round to round. Not every free meal is free."},
    {"doors", "A locked door opens when you walk through with its key, and locks again behind you. "
              "Keys are never used up, and also 'open' boxes. A one-way door has no way back: if "
              "you are stuck, 'give up'."},
    {"characters", "'talk' to each, and 'look' at them. Some give you food, some sell hints, and "
                   "some pay for help. Others are behind the kidnapping: when they see you they "
                   "hurry off to move their captive or to empty a machine. Follow them, and if you "
                   "catch them in the act, 'talk' makes them let go."},
    {"spinners", "Pick up a spinner and you can neither put it down nor eat, and your health "
                 "drains fast. Only another player can 'snap' you out of it."},
    {"teamwork",
     "You share a win if, during the round, you kept searching for a minute and a half, carried "
     "the goal or a key, opened a box, gave a player something or snapped them out of a "
     "spinner.\nThe goal and the keys go back into play if their holder falls asleep, is away or "
     "at a tile game for a minute, or keeps them for many minutes while others are playing."},
    {"scoring", "A win is worth a fixed prize, plus your health, plus five times the worth of the "
                "valuables that you carry, plus up to 300 for speed. Helpers are scored the same "
                "way. 'scores' shows the best."},
    {0},
};
