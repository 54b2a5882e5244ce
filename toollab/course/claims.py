"""Things that tutorials say about LangChain, each with a snippet that shows it to be false."""

import tomllib
from pathlib import Path

from pydantic import BaseModel

from toollab.course.text import Text

HERE = Path(__file__).parent


class Claim(BaseModel, frozen=True, extra="forbid"):
    id: str
    claim: Text
    explanation: Text
    shows: tuple[str, ...]  # the output that refutes the claim has all of these,
    lacks: tuple[str, ...] = ()  # and none of these
    hangs: bool = False
    packages: tuple[str, ...] = ("langchain-core",)  # whose versions the outcome depends on

    @property
    def path(self) -> Path:
        """Not .py: much of the code is wrong on purpose, and linters would object."""
        return HERE / "snippets" / f"{self.id}.txt"

    @property
    def code(self) -> str:
        return self.path.read_text("utf-8")

    def is_refuted_by(self, output: str, cut_off: bool) -> bool:
        return (
            cut_off == self.hangs
            and all(text in output for text in self.shows)
            and not any(text in output for text in self.lacks)
        )


CLAIMS: dict[str, Claim] = {
    name: Claim(id=name, **fields)
    for name, fields in tomllib.loads((HERE / "claims.toml").read_text("utf-8")).items()
}
