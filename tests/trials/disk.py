"""Works the switches of faulty_disk.c, and turns its journal into what a power cut leaves."""

import ctypes
import mmap
import os
import struct
from collections import namedtuple
from pathlib import Path

from harness import BUILD

WROTE, TRUNCATED, BEGAN_SYNC, SYNCED, FAILED_SYNC = range(5)
RECORD = struct.Struct("=iiiiq")
SECTOR = 512

Change = namedtuple("Change", "deed offset data")


class Switches(ctypes.Structure):
    _fields_ = [(name, ctypes.c_int) for name in (
        "full", "writes_until_failure", "syncs_until_failure",
        "database_writes_until_cut", "sqlite_syncs_until_hold", "holding", "sync_milliseconds",
        "syncs_on_the_loop", "database_syncs_until_failure")]


def apply(image, change):
    image.extend(bytes(max(0, change.offset - len(image))))
    end = len(image) if change.deed == TRUNCATED else change.offset + len(change.data)
    image[change.offset:end] = change.data


def sectors(change):
    first_end = SECTOR - change.offset % SECTOR
    cuts = [0, *range(first_end, len(change.data), SECTOR), len(change.data)]
    return [Change(change.deed, change.offset + start, change.data[start:end])
            for start, end in zip(cuts, cuts[1:])]


class Disk:
    """Holds the database `db` and its log. Give a server `environment` to put it on this disk.

    Unless it is `recording`, the server does no extra writing, and the power cannot be cut.
    """

    def __init__(self, db, recording=True):
        self.files = Path(db), Path(f"{db}-wal")
        self.journal, switches = db.with_name("journal"), db.with_name("switches")
        switches.write_bytes(bytes(Switches()))
        with open(switches, "r+b") as file:
            self.switches = Switches.from_buffer(mmap.mmap(file.fileno(), 0))
        self.environment = {
            **os.environ, "DISK_JOURNAL": self.journal if recording else os.devnull,
            "DISK_SWITCHES": switches,
            "LD_PRELOAD": BUILD / "tests/trials/libfaulty_disk.so",
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}
        self.power_on()

    def power_on(self):
        """With no server running: all that is in the files now is safe."""
        self.images = [bytearray(file.read_bytes() if file.exists() else b"")
                       for file in self.files]
        self.journal.write_bytes(b"")
        ctypes.memset(ctypes.byref(self.switches), 0, ctypes.sizeof(Switches))

    def records(self):
        journal, at = self.journal.read_bytes(), 0
        while at + RECORD.size <= len(journal):
            deed, file, thread, length, offset = RECORD.unpack_from(journal, at)
            at += RECORD.size + length
            if at <= len(journal):
                yield file, thread, Change(deed, offset, journal[at - length:at])

    def replay(self):
        """Brings the images up to their last syncs, and returns each file's unsynced changes.

        A sync covers what was written before it began. If it fails, that is never written.
        """
        changes, settled, begun = ([], []), [0, 0], {}
        for file, thread, change in self.records():
            if change.deed in (WROTE, TRUNCATED):
                changes[file].append(change)
            elif change.deed == BEGAN_SYNC:
                begun[thread] = len(changes[file])
            else:
                for covered in changes[file][settled[file]:begun[thread]]:
                    if change.deed == SYNCED or covered.deed == TRUNCATED:
                        apply(self.images[file], covered)
                settled[file] = max(settled[file], begun[thread])
        return [written[count:] for written, count in zip(changes, settled)]

    def lose_power(self, random, share_kept):
        """After a kill. Each unsynced sector reached the disk with the chance `share_kept`."""
        for file, image, unsynced in zip(self.files, self.images, self.replay()):
            for change in unsynced if share_kept else ():
                for piece in sectors(change):
                    if random.random() < share_kept:
                        apply(image, piece)
            file.write_bytes(image)
        Path(f"{self.files[0]}-shm").unlink(missing_ok=True)
        self.power_on()
