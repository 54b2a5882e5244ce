"""The bytes that a student's browser downloads on a first visit to each page of a classroom."""

import json
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.app_server import Classroom, find_chromium
from scripts.slow_link import BYTES_PER_SECOND, SlowLink

PAGES = {
    "start": "/",
    "course": "/course",
    "lesson": "/course?lesson=00-tour",
    "studio": "/studio",
    "timeline": "/timeline",
    "experiments": "/experiments",
}
DRAWN = '[data-test-script-state="notRunning"] [class*="st-key-language"]'


def downloaded(page: Page, link: SlowLink, path: str, ready: str) -> int:
    before, seen = link.downloaded, -1
    page.goto(f"http://localhost:{link.port}{path}")
    page.locator(ready).wait_for(state="attached")
    while seen != link.downloaded:
        seen = link.downloaded
        page.wait_for_timeout(1500)
    return seen - before


def measure(browser: Browser, room: Classroom, link: SlowLink) -> dict[str, int]:
    door = browser.new_page(locale="en-US")
    sizes = {"join": downloaded(door, link, "/", "[name=code]")}
    door.request.post(f"{room.url}/join", form={"code": room.join_code, "nickname": "Ann"})
    cookies = door.context.storage_state()
    for name, path in PAGES.items():
        with browser.new_context(locale="en-US", storage_state=cookies) as empty_cache:
            sizes[name] = downloaded(empty_cache.new_page(), link, path, DRAWN)
    return sizes


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Classroom(Path(folder, "home")) as room,
        SlowLink(room.port) as link,
        sync_playwright() as playwright,
    ):
        sizes = measure(playwright.chromium.launch(executable_path=find_chromium()), room, link)
    print(f"{'Empty cache':<12}{'bytes':>12}{'s at 1 Mbit/s':>16}")
    for name, size in sizes.items():
        print(f"{name:<12}{size:>12,}{size / BYTES_PER_SECOND:>16.1f}")
    print(json.dumps({f"{name}_bytes": size for name, size in sizes.items()}))


if __name__ == "__main__":
    main()
