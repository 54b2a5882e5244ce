"""Giving a notebook's tools a variable, and taking it back."""

from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.runs.variables import clean_variable
from toollab.text.phrase import LabError

MAX_VARIABLES = 30


def give(notebook: Notebook, name: str, value: str) -> None:
    name, value = clean_variable(name, value, notebook.account.known_model_keys())
    if len(variables := {**NotebookSandbox.of(notebook).variables, name: value}) > MAX_VARIABLES:
        raise LabError("A notebook can have {count} variables.", count=MAX_VARIABLES)
    _use(notebook, variables)


def remove(notebook: Notebook, name: str) -> None:
    given = NotebookSandbox.of(notebook).variables
    _use(notebook, {each: value for each, value in given.items() if each != name})


def _use(notebook: Notebook, variables: dict[str, str]) -> None:
    if variables != NotebookSandbox.of(notebook).variables:
        NotebookSandbox.of(notebook).variables = variables
        History.of(notebook).forget_conversations()  # their files were loaded with the old values
