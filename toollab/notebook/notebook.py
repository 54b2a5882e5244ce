"""The notebook. It opens without LangChain, so that the first page need not wait for that."""

import threading
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from toollab.models.choice import ModelChoice
from toollab.notebook.account import CHOICES, Account
from toollab.notebook.documents import Document, require
from toollab.notebook.store import Store
from toollab.text.translation import LANGUAGES

MAX_NAME_CHARACTERS = 80


@dataclass(frozen=True)
class Preferences:
    language: str | None = None  # None follows the browser
    large_text: bool = False
    file_id: str = ""  # the tool open in the Studio
    variable: str = ""
    editing_code: bool = False
    question: str | None = None  # None offers the first sample
    follow_up: str = ""
    run_id: str = ""  # the run open in the Timeline
    uses_endpoint: bool = False
    base_url: str = ""
    model_name: str = ""
    mirror: str = ""
    experiment_id: str = ""
    lesson_id: str = ""
    editor_keys: dict[str, str] = field(default_factory=dict)

    @property
    def model(self) -> ModelChoice:
        return ModelChoice(self.base_url, self.model_name) if self.uses_endpoint else ModelChoice()


def tidy_name(name: str) -> str:
    """One line, with nothing invisible in it."""
    visible = "".join(c for c in " ".join(name.split()) if c.isprintable())
    return visible[:MAX_NAME_CHARACTERS].strip()


def _without_personal(preferences: Preferences) -> dict[str, Any]:
    own = (*CHOICES, "editor_keys")  # these mean nothing on another computer
    return {name: value for name, value in asdict(preferences).items() if name not in own}


NAME = Document("name", str, from_plain=str, check=tidy_name)
PREFERENCES = Document(
    "preferences",
    Preferences,
    without_personal=_without_personal,
    from_plain=lambda saved: Preferences(**saved),
)
LANGUAGE = Document(
    "tools-language", str, check=lambda code: require(code in LANGUAGES, "language")
)


class Notebook:
    def __init__(self, path: Path, account: Account | None = None) -> None:
        """With no `account`, the notebook keeps its owner's choices itself."""
        self.path, self.id = path, path.stem
        self.store = Store(path)
        self.account = account or Account(self.store)
        self.name = self.store.read(NAME, "")
        self._preferences = self.store.read(PREFERENCES, Preferences())
        self.language = self.store.read(LANGUAGE, "en")  # of its tools and their results
        self.lock = threading.RLock()
        self.parts: dict[object, Any] = {}

    @property
    def preferences(self) -> Preferences:
        return replace(self._preferences, **self.account.choices)

    @property
    def keys(self) -> dict[str, str]:
        return self.account.model_keys

    @property
    def is_busy(self) -> bool:
        with self.lock:
            return any(getattr(part, "active", None) for part in self.parts.values())

    def prefer(self, **changes: Any) -> None:
        self.account.choose(**{name: changes.pop(name) for name in CHOICES if name in changes})
        with self.lock:
            changed = replace(self._preferences, **changes)
            if changed != self._preferences:
                self.store.save(PREFERENCES.put(changed))
                self._preferences = changed

    def rename(self, name: str) -> None:
        self.store.save(NAME.put(name))
        self.name = name

    def reload(self) -> None:
        """Has each part read its documents again, since the bin has put some back."""
        with self.lock:
            parts = list(self.parts.values())
        for part in parts:
            part.reload()

    def close(self) -> None:
        self.store.close()


class Part:
    """What a feature keeps for one notebook, such as its History. It is made on first use."""

    def __init__(self, notebook: Notebook) -> None:
        pass

    def reload(self) -> None:
        """For a part whose documents can go to the bin."""

    @classmethod
    def of(cls, notebook: Notebook) -> Self:
        with notebook.lock:
            if cls not in notebook.parts:
                notebook.parts[cls] = cls(notebook)
            part: Self = notebook.parts[cls]
            return part
