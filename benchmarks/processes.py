"""What the server and its children use: every process that this one has started."""

import os
import subprocess
from collections.abc import Iterator


def server_megabytes() -> float:
    """Resident memory. Pages that the processes share count once for each."""
    return sum(map(int, _of_descendants("rss"))) * 1024 / 1e6


def server_cpu_seconds() -> float:
    clocks = (reversed(clock.split(":")) for clock in _of_descendants("time"))
    return float(sum(float(part) * 60**n for clock in clocks for n, part in enumerate(clock)))


def _of_descendants(column: str) -> list[str]:
    command = ["ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", f"{column}="]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as ps:
        rows = [line.split() for line in ps.communicate()[0].splitlines()]

    def below(ancestor: int) -> Iterator[str]:
        for pid, parent, value in rows:
            if int(parent) == ancestor and int(pid) != ps.pid:
                yield value
                yield from below(int(pid))

    return list(below(os.getpid()))
