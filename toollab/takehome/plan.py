"""What an export will hold. Quick to work out, so that the page can show it first."""

from collections.abc import Iterator
from dataclasses import dataclass

from toollab.notebook.notebook import Notebook
from toollab.phrase import LabError, Phrase, phrase
from toollab.recorder import check_tools
from toollab.runs import Settings
from toollab.takehome import carried, imports
from toollab.takehome.questions import Group, groups_of
from toollab.takehome.student_tools import Module, modules_of


@dataclass(frozen=True)
class Plan:
    language: str
    settings: Settings
    tool_names: list[str]
    modules: list[Module]
    groups: list[Group]

    def contents(self) -> Iterator[Phrase]:
        yield phrase("The tools that are switched on: {names}", names=", ".join(self.tool_names))
        for group in self.groups:
            count = len(group.questions)
            yield phrase("{title}. Test cases: {count}", title=group.title, count=count)
        if not self.groups:
            yield phrase("No test cases: no question set or answered run fits these tools.")

    def warnings(self) -> Iterator[Phrase]:
        for group in self.groups:
            if skipped := [question.skipped for question in group.questions if question.skipped]:
                yield phrase(
                    "{title}. Cases that pytest will skip: {count}. The first: {reason}",
                    title=group.title,
                    count=len(skipped),
                    reason=skipped[0],
                )
        for module in self.modules:
            if missing := _not_provided(module):
                yield phrase(
                    "my_tools/{module}.py imports {names}, which the project does not provide. "
                    "Install it yourself, or remove the import.",
                    module=module.name,
                    names=", ".join(sorted(missing)),
                )


def plan_of(notebook: Notebook, language: str) -> Plan:
    if not notebook.workbench.sources():  # which also refuses a tool that has an error
        raise LabError("No tool is switched on. Switch one on in the Studio, then export.")
    names = [tool.name for tool in notebook.workbench.switched_on]
    check_tools(names, "auto")
    modules = modules_of(notebook.workbench.files)
    groups = groups_of(notebook, notebook.workbench.schemas, language)
    return Plan(language, notebook.history.settings, names, modules, groups)


def _not_provided(module: Module) -> set[str]:
    services = {f"{imports.KIT}.services.{name}" for name in carried.services_in(module.text)}
    provided = {imports.KIT, f"{imports.KIT}.services", f"{imports.KIT}.services.*", *services}
    beyond_services = {
        name
        for name in imports.imported(module.text)
        if name.startswith(f"{imports.KIT}.") and ".".join(name.split(".")[:3]) not in provided
    }
    return beyond_services | (imports.outside_modules([module.text]) - imports.PACKAGES.keys())
