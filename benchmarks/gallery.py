"""Times the whole security gallery against as many bare shells: python -m benchmarks.gallery"""

import json
import statistics
import timeit

from bashkit import Bash

from toollab.features.security import gallery
from toollab.features.security.trials import run_trial

TRIALS = [
    (e.attempt, guard) for e in [*gallery.PATHS, *gallery.COMMANDS] for guard in e.attempt.guards
]


def whole_gallery() -> None:
    run_trial.cache_clear()
    for attempt, guard in TRIALS:
        run_trial(attempt, guard)


def bare_shells() -> None:
    for _ in TRIALS:
        Bash().execute_sync("ls")


def main() -> None:
    ours, bare = (
        statistics.median(timeit.repeat(work, number=1)) for work in (whole_gallery, bare_shells)
    )
    print(f"{len(TRIALS)} judged trials: {ours:.2f} s. As many bare shells: {bare:.2f} s.")
    print(json.dumps({"gallery_seconds": round(ours, 2)}))


if __name__ == "__main__":
    main()
