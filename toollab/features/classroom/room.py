"""Who is in the room. Everything here is saved, so a restart loses nobody."""

import hashlib
import hmac
import json
import secrets
import threading
import time
import uuid
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from toollab.features.classroom import join_codes
from toollab.features.classroom.budget import Budget
from toollab.features.classroom.resources import RoomResources
from toollab.features.classroom.room_hosts import RoomHosts
from toollab.features.classroom.student_account import ROOM_PACE, StudentAccount
from toollab.notebook.documents import Document
from toollab.notebook.notebook import tidy_name
from toollab.notebook.notebooks import Notebooks
from toollab.notebook.store import Store
from toollab.text.phrase import LabError

MAX_STUDENTS = 300
MAX_NICKNAME_CHARACTERS = 24
MAX_BROWSERS = 10  # that one person is signed in on
MIN_FORM_ID_CHARACTERS = 20  # a shorter one could be guessed


class Codes(BaseModel, frozen=True):
    join: str = Field(default_factory=lambda: join_codes.new_code(6))
    presenter: str = Field(default_factory=lambda: join_codes.new_code(26))


class Student(BaseModel, frozen=True):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    joined: float = Field(default_factory=time.time)
    nickname: str
    recovery_code: str = Field(default_factory=lambda: join_codes.new_code(12))
    browsers: list[str] = []  # digests of their cookies
    handouts: int = 0  # how many have come to them
    unopened: list[int] = []  # the numbers of those that could not be opened


CODES = Document("codes", Codes, is_personal=True)
STUDENT = Document("student", Student, lambda student: student.id, is_personal=True)
PRESENTER_BROWSERS = Document("presenter-browsers", list[str], is_personal=True)
HANDOUT = Document("handout", dict[str, Any], is_personal=True)  # a notebook file, by its number


class Room:
    def __init__(self, folder: Path, presenter: Notebooks) -> None:
        folder.mkdir(mode=0o700, exist_ok=True)
        presenter.account.pace = ROOM_PACE
        self._folder = folder
        self._store = Store(folder / "room.sqlite")
        self._lock = threading.RLock()
        self._handing_out = threading.Lock()  # it can be slow, and must not hold up signing in
        self._guess_limit = join_codes.GuessLimit()
        self._notebooks: dict[str, Notebooks] = {}
        saved = sorted(self._store.read_all(STUDENT), key=lambda student: student.joined)
        self._students = {student.id: student for student in saved}
        self.codes = self._store.read(CODES, Codes())
        self._store.save(CODES.put(self.codes))
        self.resources = RoomResources(presenter, Budget(self._store), RoomHosts(self._store))
        self._presenter_browsers: list[str] = self._store.read(PRESENTER_BROWSERS, [])
        # A damaged hand-out keeps its number, or those who had it would miss the next.
        counts = [int(number) + 1 for _, number in self._store.keys(HANDOUT.kind)]
        self.handouts = max([0, *counts, *(student.handouts for student in saved)])

    @property
    def students(self) -> list[Student]:
        with self._lock:
            return list(self._students.values())

    def join(self, code: str, nickname: str, address: str, form_id: str = "") -> str:
        """Signs in a new student, and returns their cookie.

        Sending the same form again gives the same cookie, until it is signed out.
        """
        if len(form_id) < MIN_FORM_ID_CHARACTERS:
            form_id = secrets.token_urlsafe()
        with self._guess_limit.attempt(address):
            if not join_codes.is_code(code, self.codes.join):
                raise join_codes.WrongCode(
                    "That is not the join code. It is on the presenter's screen."
                )
        with self._lock:
            if not (name := tidy_name(nickname)[:MAX_NICKNAME_CHARACTERS].strip()):
                raise LabError("Type a nickname.")
            message = f"{form_id} {name.casefold()}".encode()
            cookie = hmac.new(self.codes.presenter.encode(), message, "sha256").hexdigest()
            if self.student_with(cookie):
                return cookie
            if any(other.nickname.casefold() == name.casefold() for other in self.students):
                raise LabError(
                    "That nickname is taken. If it is yours, use your recovery code below."
                )
            if len(self._students) >= MAX_STUDENTS:
                raise LabError("The room is full: it holds {count} students.", count=MAX_STUDENTS)
            return self._sign_in(Student(nickname=name), cookie)

    def recover(self, code: str, address: str) -> str:
        """Signs in a student by their recovery code, and returns a new cookie."""
        with self._guess_limit.attempt(address), self._lock:
            for student in self.students:
                if join_codes.is_code(code, student.recovery_code):
                    return self._sign_in(student, secrets.token_urlsafe())
            raise join_codes.WrongCode(
                "That is not a recovery code. The presenter can look yours up."
            )

    def sign_in_presenter(self) -> str:
        """Returns a new cookie. It is not the link's secret, so that it can be signed out."""
        cookie = secrets.token_urlsafe()
        with self._lock:
            self._save_presenter([*self._presenter_browsers, _digest(cookie)][-MAX_BROWSERS:])
        return cookie

    def sign_out(self, cookie: str) -> None:
        """Ends this cookie for good. The person's other browsers stay signed in."""

        def others(browsers: list[str]) -> list[str]:
            return [digest for digest in browsers if digest != _digest(cookie)]

        with self._lock:
            if student := self.student_with(cookie):
                self._save(student, browsers=others(student.browsers))
            elif self.is_presenter(cookie):
                self._save_presenter(others(self._presenter_browsers))

    def is_presenter(self, cookie: str) -> bool:
        return _digest(cookie) in self._presenter_browsers

    def student_with(self, cookie: str) -> Student | None:
        digest = _digest(cookie)
        return next((student for student in self.students if digest in student.browsers), None)

    def notebooks_of(self, student: Student) -> Notebooks:
        with self._lock:
            if student.id not in self._notebooks:
                self._notebooks[student.id] = Notebooks(
                    self._folder / student.id,
                    lambda store: StudentAccount(store, student.id, self.resources),
                )
            return self._notebooks[student.id]

    def hand_out(self, notebook_file: bytes) -> bool:
        """Gives a notebook to each student as they next load a page, and to latecomers.

        False if the same file was handed out before. Then nothing is done.
        """
        handout = json.loads(notebook_file)
        with self._handing_out:
            if handout in self._store.read_all(HANDOUT):
                return False
            self._store.save(HANDOUT.put(handout, str(self.handouts)))
            self.handouts += 1
            return True

    def collect(
        self, student: Student, name_if_none: str, retries: bool = False
    ) -> list[str | LabError]:
        """Adds new hand-outs to their notebooks, and gives each one's name, or why it did not open.

        With `retries`, those that did not open before are tried again, and fail quietly.
        """
        notebooks = self.notebooks_of(student)
        outcomes: list[str | LabError] = []
        with notebooks.lock:  # two tabs must not both collect it
            before, count = self._students[student.id], self.handouts
            new = range(before.handouts, count)
            unopened = [*before.unopened, *new]
            if new:
                self._change(student, handouts=count, unopened=unopened)
            for number in unopened if retries else new:
                try:
                    file = HANDOUT.to_json(self._store.read(HANDOUT, {}, str(number))).encode()
                    outcomes.append(notebooks.open_file(file, name_if_none).name)
                except LabError as error:
                    if number in new:
                        outcomes.append(error)
                else:
                    unopened = [other for other in unopened if other != number]
                    self._change(student, unopened=unopened)
        return outcomes

    def _sign_in(self, student: Student, cookie: str) -> str:
        self._save(student, browsers=[*student.browsers, _digest(cookie)][-MAX_BROWSERS:])
        return cookie

    def _save_presenter(self, browsers: list[str]) -> None:
        self._store.save(PRESENTER_BROWSERS.put(browsers))
        self._presenter_browsers = browsers

    def _change(self, student: Student, **changes: object) -> None:
        """For a student who may have signed in or out since they were looked up."""
        with self._lock:
            self._save(self._students[student.id], **changes)

    def _save(self, student: Student, **changes: object) -> None:
        student = student.model_copy(update=changes)
        self._store.save(STUDENT.put(student))
        self._students[student.id] = student


def _digest(cookie: str) -> str:
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()
