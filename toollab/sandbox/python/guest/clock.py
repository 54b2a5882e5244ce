"""Sleeping and time zones, which only the host can provide."""

import calendar
import functools
import io
import time
import zoneinfo
import zoneinfo._common
from typing import Any

from . import host
from .missing import progress

_strftime = time.strftime


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    if seconds and not progress.is_loading:
        host.ask("clock.sleep", seconds)


def localtime(seconds: float | None = None) -> time.struct_time:
    moment = time.time() if seconds is None else seconds
    offset, name, is_summer = _zone_at(moment // 900 * 900)
    return time.struct_time((*time.gmtime(moment + offset)[:8], is_summer, name, offset))


def mktime(local: Any) -> float:
    as_if_utc = calendar.timegm(local)
    return float(as_if_utc - localtime(as_if_utc - localtime(as_if_utc).tm_gmtoff).tm_gmtoff)


def strftime(form: str, moment: Any = None) -> str:
    moment = localtime() if moment is None else moment
    if name := getattr(moment, "tm_zone", None):
        form = "%%".join(part.replace("%Z", name) for part in form.split("%%"))
    return _strftime(form, moment)


@functools.lru_cache(maxsize=64)
def _zone_at(moment: float) -> Any:
    return host.ask("clock.local_zone", moment)


def _load_zone(key: str) -> io.BytesIO:
    if key not in _zone_names():
        raise zoneinfo.ZoneInfoNotFoundError(f"No time zone found with key {key}")
    return io.BytesIO(host.ask("clock.zone", key).encode("latin-1"))


@functools.cache
def _zone_names() -> frozenset[str]:
    return frozenset(host.ask("clock.zone_names"))


def install() -> None:
    vars(time).update(sleep=sleep, localtime=localtime, mktime=mktime, strftime=strftime)
    vars(time)["ctime"] = lambda seconds=None: strftime("%a %b %e %H:%M:%S %Y", localtime(seconds))
    zoneinfo.reset_tzpath([])
    vars(zoneinfo._common)["load_tzdata"] = _load_zone
    vars(zoneinfo)["available_timezones"] = lambda: set(_zone_names())
