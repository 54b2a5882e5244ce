"""SIGKILL in the middle of saves. What had been reported as saved is still there."""

import asyncio
import itertools
import multiprocessing
import os
import random
import sqlite3
import sys
import threading
import time
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.student import Student, Tally
from scripts.app_server import Classroom
from toollab.features.studio import saved
from toollab.features.studio.saved import StudioTools
from toollab.notebook import history
from toollab.notebook.history import RUN, History
from toollab.notebook.notebooks import Notebooks
from toollab.runs.record import Run
from toollab.toolfile import shipped

KILLS, KILLS_A_LIBRARY = 50, 5


def save_until_killed(folder, reports, life, creates):
    """Saves through the code that the server uses, and reports each save once it has returned."""
    library = Notebooks(folder)
    notebook = library.last_opened
    studio_tools: saved.StudioTools = StudioTools.of(notebook)
    runs: history.History = History.of(notebook)
    file_id = studio_tools.files[0].id
    reports.send(None)
    for step in itertools.count():
        mark = f"saved-{life}-{step}."
        if creates and step < 4:
            created = library.new(mark)
            reports.send(("name", created.id, "", mark))
            assert StudioTools.of(created).files
        studio_tools.edit(
            file_id, lambda source, mark=mark: f"{source}# {mark}\n", typing_in="code"
        )
        reports.send(("edit", notebook.id, file_id, mark))
        run = Run(question=mark, source="scripted", model_name="m")
        runs.save(run)
        reports.send(("run", notebook.id, run.id, mark))


def reported_before_a_kill(processes, folder, life):
    inbox, reports = processes.Pipe(duplex=False)
    child = processes.Process(target=save_until_killed, args=(folder, reports, life, life % 2))
    child.start()
    reports.close()
    try:
        assert inbox.poll(60) and inbox.recv() is None
        time.sleep(random.Random(life).uniform(0, 0.04))
    finally:
        child.kill()
        child.join()
    assert child.exitcode == -9
    saves = []
    with inbox, suppress(EOFError):
        while True:
            saves.append(inbox.recv())
    return saves


def check(folder, saves):
    library = Notebooks(folder)
    assert library.problems == []
    for kind, notebook_id, item_id, mark in saves:
        notebook = library.get(notebook_id)
        if kind == "edit":
            assert mark in StudioTools.of(notebook).file(item_id).source
        else:
            saved = History.of(notebook).get(item_id).question if kind == "run" else notebook.name
            assert saved == mark
    for notebook in library.notebooks:
        assert len(StudioTools.of(notebook).files) == len(shipped.NAMES)
        assert len(History.of(notebook).summaries) == len(notebook.store.read_all(RUN))
        notebook.close()
        with closing(sqlite3.connect(notebook.path)) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.skipif(sys.platform == "win32", reason="forks from one warm process")
def test_fifty_kills_in_the_middle_of_saves_lose_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__])
    kinds = set()
    for first in range(0, KILLS, KILLS_A_LIBRARY):
        folder, lives = tmp_path / str(first), range(first, first + KILLS_A_LIBRARY)
        saves = [save for life in lives for save in reported_before_a_kill(processes, folder, life)]
        check(folder, saves)
        kinds |= {kind for kind, *_ in saves}
    assert kinds == {"name", "edit", "run"}


async def type_until_killed(room, student, life):
    """Gives the last docstring that the schema showed."""
    async with student.new_tab() as tab:
        await tab.visit("studio")
        text = shown = f"Typed in life {life}: "
        with suppress(ConnectionError, ConnectionClosed):
            for key in itertools.count():
                text += str(key % 10)
                await student.fill("Docstring", text)
                await tab.until(lambda text=text: text in student.text_of("tl-schema"))
                shown = text
                if key == 0:
                    threading.Timer(random.Random(life).uniform(0.05, 0.3), room.kill).start()
        return shown


def test_what_the_schema_showed_survives_fifty_kills_of_the_server(home):
    tally, room = Tally(), Classroom(home)
    student, shown = Student(0, tally), ""
    for life in range(KILLS + 1):
        with room:
            if life == 0:
                asyncio.run(student.join(room))
            assert asyncio.run(student.saved_docstring()).startswith(shown)
            shown = asyncio.run(type_until_killed(room, student, life))
    assert tally.errors == []
    assert "Traceback" not in room.log.read_text()
