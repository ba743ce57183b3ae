"""Every workload. Each runs under every crash in crashes.py, in the quick and the long trials."""

from trials.workloads.building import Building
from trials.workloads.fights import Fights
from trials.workloads.mail import Mail
from trials.workloads.puzzles import Puzzles
from trials.workloads.reloads import Reloads
from trials.workloads.scripts import Scripts
from trials.workloads.yard import EditedYard, Yard

WORKLOADS = {"yard": Yard, "edited_yard": EditedYard, "puzzles": Puzzles, "scripts": Scripts,
             "fights": Fights, "building": Building, "reloads": Reloads, "mail": Mail}
