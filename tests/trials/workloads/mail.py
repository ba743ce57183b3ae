"""Four players write to each other and to the keeper, and read and delete what they are sent."""

import time

from harness import COTTAGE
from trials.workloads.foursome import Foursome

FULL = 12


class Mail(Foursome):
    """A mailbox is a fact: (number, sender, words, whether it is read) for each message."""

    goals = ("write", "read", "delete", "delete all")

    def __init__(self, directory, seed):
        super().__init__(directory, COTTAGE, seed)

    def choices(self, name):
        """(verb, line, proof, owner, their mailbox after it) for each thing that they might do."""
        for reader in self.regulars:
            box = self.ledger[None, "mailbox", reader]
            if reader != name and len(box) < FULL:
                words, number = f"letter{time.monotonic_ns()}", box[-1][0] + 1 if box else 1
                yield ("write", f"mail {reader} {words}", "You mail", reader,
                       (*box, (number, name, words, False)))
        box = self.ledger[None, "mailbox", name]
        if not box:
            return
        at = self.random.randrange(len(box))
        number, sender, words, _ = box[at]
        yield ("read", f"mailbox {number}", words, name,
               (*box[:at], (number, sender, words, True), *box[at + 1:]))
        yield "delete", f"mailbox delete {number}", "Deleted", name, box[:at] + box[at + 1:]
        yield ("delete all", "mailbox delete all", "Deleted", name,
               tuple(message for message in box if not message[3]))

    def act(self, bot):
        """One command at a time for each mailbox, so that its outcome is known."""
        choices = [choice for choice in self.choices(bot.name)
                   if not self.ledger.is_in_play((None, "mailbox", choice[3]))]
        if choices:
            verb, line, proof, owner, box = self.random.choice(choices)
            self.tally[verb] += 1
            bot.ask(line, proof, {(None, "mailbox", owner): box})

    def saved_facts(self, db, save, era):
        """Mail is no part of a save."""
        return {}

    def stored_facts(self, db):
        query = """SELECT number, name, words, is_read FROM mail JOIN accounts ON id = sender
            WHERE recipient = (SELECT id FROM accounts WHERE name = ?) ORDER BY number"""
        return {(None, "mailbox", name): tuple(db.execute(query, [name])) for name in self.regulars}
