"""What an export will hold. Quick to work out, so that the page can show it first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from toollab.features.course.saved import Coursework
from toollab.features.experiments import ready_made
from toollab.features.experiments.questions import QuestionSet, Row, check_answerable
from toollab.features.experiments.saved import QuestionSets
from toollab.features.experiments.scoring import Call
from toollab.features.studio.saved import StudioTools
from toollab.features.takehome import bundle
from toollab.features.takehome.student_tools import Module, modules_of
from toollab.models.settings import Settings
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.runs.direct_call import read_context
from toollab.runs.recorder import check_tools
from toollab.text import keys
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.toolfile.schemas import Schema

MAX_RUNS = 50
ABOUT_KEYS = phrase(
    "Every key that ToolLab recognises in your code, comments, settings or questions is replaced "
    "with {blank}. Put your keys in the project's .env file; .env.example shows how.",
    blank=keys.BLANK,
)


@dataclass(frozen=True)
class ExportedQuestion:
    text: str
    expected: list[Call]
    skipped: Phrase | None = None  # why it cannot be a test


@dataclass(frozen=True)
class Group:
    title: Phrase  # says where the expected calls come from
    questions: list[ExportedQuestion]

    @property
    def calls_a_tool(self) -> bool:
        return any(question.expected for question in self.questions)


@dataclass(frozen=True)
class Plan:
    language: str
    settings: Settings
    tool_names: list[str]
    left_out: list[str]  # tools that are on, and cannot be exported
    modules: list[Module]
    groups: list[Group]
    keys: set[str] = field(repr=False)  # known to the notebook, and blanked in every file

    def contents(self) -> Iterator[Phrase]:
        yield phrase("The tools: {names}", names=", ".join(self.tool_names))
        for group in self.groups:
            count = len(group.questions)
            yield phrase("{title}. Test cases: {count}", title=group.title, count=count)
        if not self.groups:
            yield phrase("No test cases: no question set or answered run fits these tools.")

    def warnings(self) -> Iterator[Phrase]:
        if self.left_out:
            yield _left_out(self.left_out)
        for group in self.groups:
            if skipped := [question.skipped for question in group.questions if question.skipped]:
                yield phrase(
                    "{title}. Cases that pytest will skip: {count}. The first: {reason}",
                    title=group.title,
                    count=len(skipped),
                    reason=skipped[0],
                )
        for module in self.modules:
            yield from _warnings_on(module, self.keys)


def plan_of(notebook: Notebook, language: str) -> Plan:
    studio = StudioTools.of(notebook)
    if not studio.sources():  # which also refuses a tool that has an error
        raise LabError("No tool is switched on. Switch one on in the Studio, then export.")
    check_tools([tool.name for tool in studio.switched_on], "auto")
    settings = History.of(notebook).settings
    read_context(settings.context)
    modules = modules_of(studio.files)
    tools = [(tool, m.export.locations) for m in modules for tool in m.file.tools if tool.on]
    names = [tool.name for tool, exported in tools if tool.variable in exported]
    left_out = [tool.name for tool, exported in tools if tool.variable not in exported]
    if not names:
        raise LabError("There is no tool to export. {reason}", reason=_left_out(left_out))
    schemas = [each for each in studio.schemas if each["function"]["name"] in names]
    modules = [module for module in modules if module.export.locations]
    groups = _groups_of(notebook, schemas, language)
    return Plan(language, settings, names, left_out, modules, groups, _keys_of(notebook))


def _keys_of(notebook: Notebook) -> set[str]:
    """A key that a switched-off file gives away may also be in a question or the system prompt."""
    texts = {
        text for file in StudioTools.of(notebook).files for text in (file.source, file.original)
    }
    return notebook.account.keys_to_blank(texts)


def _left_out(names: list[str]) -> Phrase:
    return phrase(
        "Left out: {names}. Importing the file does not give these tools: they exist only inside "
        "a function or a main block, have no variable, or need a line that cannot run on import. "
        "Give each a name at the top level of the file.",
        names=", ".join(names),
    )


def _warnings_on(module: Module, secrets: set[str]) -> Iterator[Phrase]:
    export, path = module.export, f"my_tools/{module.name}.py"
    if export.unsandboxed:
        yield phrase(
            "{path} uses {names}. In the project this code has no sandbox: it acts on your real "
            "computer and network, with arguments that a model chose.",
            path=path,
            names=", ".join(export.unsandboxed),
        )
    if export.lost_lines:
        yield phrase(
            "A tool may need these lines of {title}, but they cannot run on import and are "
            "commented out: {lines}",
            title=module.file.title,
            lines=", ".join(map(str, export.lost_lines)),
        )
    if export.has_untried_code:
        yield phrase(
            "Importing {path} runs code that may need a file, a key or a package on your "
            "computer. If it fails, the project says why and goes on without that file's tools.",
            path=path,
        )
    lines = keys.blanked(export.text, secrets).split("\n")
    if any(keys.BLANK in line for line in lines if not line.lstrip().startswith("#")):
        yield phrase(
            "{path} had a key written in it, and now says {blank} there. Add a line MY_KEY=... to "
            ".env, and read it in the code with os.getenv('MY_KEY').",
            path=path,
            blank=keys.BLANK,
        )
    if missing := bundle.not_provided(export.text):
        yield phrase(
            "{path} imports {names}, which the project does not provide. Install it yourself, or "
            "remove the import.",
            path=path,
            names=", ".join(sorted(missing)),
        )


def _groups_of(notebook: Notebook, schemas: list[Schema], language: str) -> list[Group]:
    """The student's own sets, or else their runs, or else the shipped sets that fit."""
    own = [
        _group(phrase("Your question set “{title}”", title=one.title), one.rows, schemas)
        for one in QuestionSets.of(notebook).all
    ]
    if own := [group for group in own if group.questions]:
        return own
    title = phrase("Your answered runs: what the model first asked for, right or wrong")
    runs = _group(
        title, _rows_of_runs(History.of(notebook), Coursework.of(notebook).run_ids), schemas
    )
    if runs.calls_a_tool:
        return [runs]
    shipped = [_shipped(one, schemas) for one in ready_made.question_sets(language).values()]
    fitting = [group for group in shipped if group.calls_a_tool]
    whole = [group for group in fitting if not any(q.skipped for q in group.questions)]
    return (whole or fitting) + ([runs] if runs.questions else [])


def _shipped(one: QuestionSet, schemas: list[Schema]) -> Group:
    title = phrase("The shipped set “{title}” (model-labelled)", title=one.title)
    return _group(title, one.rows, schemas)


def _rows_of_runs(history: History, of_lessons: set[str]) -> list[Row]:
    rows: dict[str, Row] = {}
    for summary in history.summaries:
        if summary.status != "answered" or summary.question in rows or len(rows) == MAX_RUNS:
            continue
        run = history.get(summary.id)
        calls = next((step.calls for step in run.steps if step.type == "ai"), [])
        # A follow-up makes no sense alone, and the others may be wrong on purpose.
        stands_alone = not (run.earlier or run.forked_from or run.id in of_lessons)
        is_models_choice = (
            run.source not in ("scripted", "student") and run.settings.tool_choice == "auto"
        )
        if (
            stands_alone
            and is_models_choice
            and all(isinstance(call["args"], dict) for call in calls)
        ):
            rows[run.question] = Row.of(run.question, calls)
    return list(rows.values())


def _group(title: Phrase, rows: Iterable[Row], schemas: list[Schema]) -> Group:
    numbered = enumerate(rows, start=1)
    return Group(title, [_question(row, n, schemas) for n, row in numbered if not row.is_blank])


def _question(row: Row, number: int, schemas: list[Schema]) -> ExportedQuestion:
    try:
        case = row.case(number)
        check_answerable([case], schemas)
    except LabError as error:
        return ExportedQuestion(row.question, [], error.phrase)
    return ExportedQuestion(case.question, case.expected or [])
