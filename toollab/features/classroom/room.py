"""Who is in the room. Everything here is saved, so a restart loses nobody."""

import hashlib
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
MAX_BROWSERS = 10  # that one student is signed in on


class Codes(BaseModel, frozen=True):
    join: str = Field(default_factory=lambda: join_codes.new_code(6))
    presenter: str = Field(default_factory=lambda: join_codes.new_code(26))


class Student(BaseModel, frozen=True):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    joined: float = Field(default_factory=time.time)
    nickname: str
    recovery_code: str = Field(default_factory=lambda: join_codes.new_code(12))
    browsers: list[str] = []  # digests of their cookies
    handouts: int = 0  # how many they have received


CODES = Document("codes", Codes, is_personal=True)
STUDENT = Document("student", Student, lambda student: student.id, is_personal=True)
HANDOUT = Document("handout", dict[str, Any], is_personal=True)  # a notebook file, by its number


class Room:
    def __init__(self, folder: Path, presenter: Notebooks) -> None:
        folder.mkdir(mode=0o700, exist_ok=True)
        presenter.account.pace = ROOM_PACE
        self._folder = folder
        self._store = Store(folder / "room.sqlite")
        self._lock = threading.RLock()
        self._guess_limit = join_codes.GuessLimit()
        self._notebooks: dict[str, Notebooks] = {}
        saved = sorted(self._store.read_all(STUDENT), key=_joined)
        self._students = {student.id: student for student in saved}
        self.codes = self._store.read(CODES, Codes())
        self._store.save(CODES.put(self.codes))
        self.resources = RoomResources(presenter, Budget(self._store), RoomHosts(self._store))
        self.handouts = len(self._store.read_all(HANDOUT))

    @property
    def students(self) -> list[Student]:
        with self._lock:
            return list(self._students.values())

    def join(self, code: str, nickname: str, address: str) -> str:
        """Returns the cookie."""
        with self._guess_limit.attempt(address):
            if not join_codes.is_code(code, self.codes.join):
                raise join_codes.WrongCode(
                    "That is not the join code. It is on the presenter's screen."
                )
        with self._lock:
            if not (name := tidy_name(nickname)[:MAX_NICKNAME_CHARACTERS].strip()):
                raise LabError("Type a nickname.")
            if any(other.nickname.casefold() == name.casefold() for other in self.students):
                raise LabError(
                    "That nickname is taken. If it is yours, use your recovery code below."
                )
            if len(self._students) >= MAX_STUDENTS:
                raise LabError("The room is full: it holds {count} students.", count=MAX_STUDENTS)
            return self._sign_in(Student(nickname=name))

    def recover(self, code: str, address: str) -> str:
        """Returns the cookie."""
        with self._guess_limit.attempt(address), self._lock:
            for student in self.students:
                if join_codes.is_code(code, student.recovery_code):
                    return self._sign_in(student)
            raise join_codes.WrongCode(
                "That is not a recovery code. The presenter can look yours up."
            )

    def is_presenter(self, cookie: str) -> bool:
        return join_codes.is_code(cookie, self.codes.presenter)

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

    def hand_out(self, notebook_file: bytes) -> None:
        """Each student gets it when they next load a page, and so do those who join later."""
        with self._lock:
            self._store.save(HANDOUT.put(json.loads(notebook_file), str(self.handouts)))
            self.handouts += 1

    def collect(self, student: Student, name_if_none: str) -> list[str]:
        """Adds any new handouts to their notebooks, and gives the names."""
        library, names = self.notebooks_of(student), []
        with library.lock:  # two tabs must not both collect it
            while (count := self._students[student.id].handouts) < self.handouts:
                file = HANDOUT.to_json(self._store.read(HANDOUT, {}, str(count))).encode()
                names.append(library.open_file(file, name_if_none).name)
                with self._lock:
                    self._save(self._students[student.id], handouts=count + 1)
        return names

    def _sign_in(self, student: Student) -> str:
        cookie = secrets.token_urlsafe(32)
        self._save(student, browsers=[*student.browsers, _digest(cookie)][-MAX_BROWSERS:])
        return cookie

    def _save(self, student: Student, **changes: object) -> None:
        student = student.model_copy(update=changes)
        self._store.save(STUDENT.put(student))
        self._students[student.id] = student


def _digest(cookie: str) -> str:
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()


def _joined(student: Student) -> float:
    return student.joined
