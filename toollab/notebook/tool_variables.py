"""Giving a notebook's tools a variable, and taking it back."""

from toollab.notebook.notebook import Notebook
from toollab.phrase import LabError
from toollab.variables import clean_variable

MAX_VARIABLES = 30


def give(notebook: Notebook, name: str, value: str) -> None:
    name, value = clean_variable(name, value, notebook.person.known_model_keys())
    if len(variables := {**notebook.lab.variables, name: value}) > MAX_VARIABLES:
        raise LabError("A notebook can have {count} variables.", count=MAX_VARIABLES)
    _use(notebook, variables)


def remove(notebook: Notebook, name: str) -> None:
    _use(notebook, {each: value for each, value in notebook.lab.variables.items() if each != name})


def _use(notebook: Notebook, variables: dict[str, str]) -> None:
    if variables != notebook.lab.variables:
        notebook.lab.variables = variables
        notebook.history.forget_conversations()  # their files were loaded with the old values
