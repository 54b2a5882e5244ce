"""Whether this server is a classroom. It is one whenever other computers can reach it."""

import functools
import gc
import ipaddress
import sys
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import suppress

import streamlit as st
lazy import ifaddr
lazy import segno

from toollab.features.classroom.join_codes import in_groups
from toollab.models.builtin import weights
from toollab.models.presets import is_loopback_host
from toollab.notebook.notebooks import Notebooks, own_notebooks
from toollab.text.paths import data_folder
from toollab.text.phrase import LabError
lazy from toollab.features.classroom.room import Room, Student
lazy from toollab.features.classroom.warm_up import WarmUp

OPEN_FILES = 4096  # each student has two databases and a connection
STUDENT_COOKIE, PRESENTER_COOKIE = "toollab-student", "toollab-presenter"
OWNER = "owner"  # in place of a student's id


@functools.cache
def room() -> Room | None:
    hosts = [st.get_option("server.address") or "", *(st.get_option("server.allowedHosts") or "*")]
    if all(map(is_loopback_host, hosts)):
        return None
    return Room(data_folder() / "classroom", own_notebooks())


def cookie_in(cookies: Mapping[str, str]) -> str:
    """Signing in removes the other kind, so a browser has one."""
    return cookies.get(STUDENT_COOKIE) or cookies.get(PRESENTER_COOKIE, "")


def person_with(cookies: Mapping[str, str]) -> str:
    """A student's id, OWNER, or "" for a browser that is not signed in."""
    if (opened := room()) is None or opened.is_presenter(cookie_in(cookies)):
        return OWNER
    found = opened.student_with(cookie_in(cookies))
    return found.id if found else ""


def student() -> Student | None:
    """The visitor, if they are a student. None for the owner, who is a room's presenter."""
    if (opened := room()) is None:
        return None
    if "student" not in st.session_state:
        cookie = cookie_in(st.context.cookies)
        found = opened.student_with(cookie)
        if not found and not opened.is_presenter(cookie):
            raise LabError("You are not signed in. Refresh the page to join.")
        st.session_state["student"] = found
    known: Student | None = st.session_state["student"]
    return known


def find_notebooks() -> Notebooks:
    opened, known = room(), student()
    return opened.notebooks_of(known) if opened and known else own_notebooks()


@functools.cache
def warm_up(opened: Room) -> WarmUp:
    return WarmUp(opened.resources)


def links() -> list[str]:
    """Where students can reach this computer, likeliest first. Docker's and a VPN's are listed."""
    hosts = [_bound_host()] if _bound_host() else _network_addresses()
    return [f"http://{host}:{st.get_option('server.port')}" for host in hosts]


def _bound_host() -> str:
    """The one address that the server listens on, or "" if it listens on all."""
    address: str = st.get_option("server.address") or ""
    if address in ("0.0.0.0", "::"):
        return ""
    return f"[{address}]" if ":" in address else address


def _network_addresses() -> list[str]:
    found = {str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = (a for a in map(ipaddress.ip_address, found) if not (a.is_loopback or a.is_link_local))
    ordered = sorted(map(str, usable), key=lambda a: (not a.startswith(("192.168.", "10.")), a))
    return ordered or ["localhost"]


def open_room(opened: Room, opens_browser: bool) -> None:
    _allow_more_open_files()
    _favour_short_work()
    here = f"http://{_bound_host() or 'localhost'}:{st.get_option('server.port')}"
    presenter_link = f"{here}/presenter?secret={opened.codes.presenter}"
    with suppress(UnicodeError):  # a terminal that cannot draw it
        segno.make(f"{links()[0]}/join?code={opened.codes.join}").terminal(compact=True)
    print(f"Students open: {' or '.join(links())}\nJoin code: {in_groups(opened.codes.join)}")
    print(f"Presenter, keep this link to yourself: {presenter_link}", flush=True)
    if opens_browser:
        threading.Timer(1, webbrowser.open, [presenter_link]).start()
    if weights.is_installed() and not own_notebooks().last_opened.preferences.uses_endpoint:
        print("Measuring the built-in model on this computer...", flush=True)
        warm_up(opened).start(lambda: _report(warm_up(opened)))


def _report(measured: WarmUp) -> None:
    if seconds := measured.seconds_a_question:
        print(
            f"A question takes {seconds:.1f} s, so the built-in model serves about "
            f"{measured.students_served} students who each ask one every two minutes.",
            flush=True,
        )
    else:
        print("It could not be measured. Ask a question in the Studio to see why.", flush=True)


def _favour_short_work() -> None:
    """Shortens Python's pauses. All sessions share one interpreter, so each is everybody's."""
    sys.setswitchinterval(0.001)
    gc.set_threshold(3000, 3, 1000)  # many short collections, and rarely a full one


def _allow_more_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))
