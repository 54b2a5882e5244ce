"""LangChain takes a second to import. The first page does without it, and the others overlap it."""

import functools
import importlib
import threading

from starlette.types import ASGIApp, Receive, Scope, Send

from toollab.text.paths import APP_FOLDER

# openai looks for httpx during a run, and must not find a page halfway through importing it.
SLOW_MODULES = ["toollab.features.studio.questions", "httpx"]


@functools.cache
def import_in_background() -> threading.Thread:
    thread = threading.Thread(target=lambda: list(map(importlib.import_module, SLOW_MODULES)))
    thread.start()
    return thread


class HeadStart:
    """On a link straight to a later page, starts importing while the browser loads its scripts."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._pages = {f"/{page.stem}" for page in APP_FOLDER.glob("pages/*.py")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path") in self._pages:
            import_in_background()
        await self._app(scope, receive, send)
