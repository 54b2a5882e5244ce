"""The time zones that the guest asks for. It has no files of its own to read them from."""

import functools
import time
from importlib.resources import files


def local_zone(moment: float) -> tuple[int, str, int]:
    local = time.localtime(max(moment, 86_400))  # Windows knows no time before 1970
    return local.tm_gmtoff, local.tm_zone, local.tm_isdst


@functools.cache
def zone_names() -> list[str]:
    return files("tzdata").joinpath("zones").read_text().split()


def zone(name: str) -> str:
    if name not in zone_names():
        raise KeyError(name)
    return files("tzdata").joinpath(f"zoneinfo/{name}").read_bytes().decode("latin-1")


FUNCTIONS = {f"clock.{each.__name__}": each for each in (local_zone, zone_names, zone)}
