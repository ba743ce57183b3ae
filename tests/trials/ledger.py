"""Everything that bots have been shown, and when, to be held against a database.

A fact is a key and a value. A key is (era, sort, ...), as in (0, "room", "Ann"). Eras number the
games that restores put in play, and the era is None for what is no part of a save, such as mail.
"""

import time
from collections import defaultdict


class Ledger:
    """Starts from facts that are known to be safe. Those of the sorts in `rising` only rise, so the
    database may be ahead of what was shown. Any other must be as shown, or as hoped."""

    def __init__(self, facts, rising):
        self.rising = rising
        self.history = defaultdict(lambda: [(0, None)])
        self.history.update({key: [(0, value)] for key, value in facts.items()})
        self.hopes = {}  # what each command on its way would make true, by its sender
        self.shown_count = 0

    def __getitem__(self, key):
        return self.history[key][-1][1] if key in self.history else None

    def show(self, key, value):
        if value != self[key]:
            self.history[key].append((time.monotonic(), value))
            self.shown_count += 1

    def fulfil(self, sender):
        """Their command has been shown to have worked."""
        for fact in self.hopes.pop(sender, {}).items():
            self.show(*fact)

    def glimpse(self, key, value):
        """A value that may be out of date, unless it is the proof that a command has worked."""
        for sender, hope in self.hopes.items():
            if key in hope and hope[key] == value:
                self.fulfil(sender)
                return

    def is_in_play(self, key):
        return any(key in hope for hope in self.hopes.values())

    def is_hoped(self, key, value):
        return any(key in hope and hope[key] == value for hope in self.hopes.values())

    def first_missing(self, key, stored):
        """The oldest (time, value) shown for `key` that came after what is stored, or None."""
        history = self.history.get(key, [(0, None)])
        if key[1] in self.rising:
            return next(((when, value) for when, value in history
                         if value is not None and (stored is None or stored < value)), None)
        if self.is_hoped(key, stored):
            return None
        matches = [index for index, (_, value) in enumerate(history) if value == stored]
        assert matches, f"{key} is {stored}, which nobody was shown or asked for: {history[-5:]}"
        return next(iter(history[matches[-1] + 1:]), None)

    def losses(self, facts, era=...):
        """What was shown and is not among `facts`, oldest first, as (time, key, shown, stored)."""
        missing = ((key, self.first_missing(key, facts.get(key)))
                   for key in {*facts, *self.history} if era in (..., key[0]))
        return sorted(((shown[0], key, shown[1], facts.get(key)) for key, shown in missing
                       if shown), key=lambda loss: loss[0])

    def count_unshown(self, facts):
        """Commands that were committed, with the crash coming before their replies."""
        return sum(bool(hope) and all(facts.get(key) == value for key, value in hope.items())
                   for hope in self.hopes.values())
