"""No tool file can run code on the host or hang the app."""

import contextlib
import socket
from pathlib import Path

import pytest
from helpers import call, source
from hypothesis import given
from hypothesis import strategies as st
from tool_files import tool_files

from toollab.runs.direct_call import call_tool
from toollab.text.phrase import LabError
from toollab.toolfile import shipped
from toollab.toolfile.editing.form import read_form
from toollab.toolfile.linter.lint import lint
from toollab.toolfile.notes import notes_on
from toollab.toolfile.schemas import read_schemas
from toollab.toolfile.source import parse
from toollab.toolfile.tools import load_tools

TOUCH = "open('canary', 'w').write('x')"
ESCAPES = [
    TOUCH,
    "__import__('pathlib').Path('canary').touch()",
    "().__class__.__base__.__subclasses__()",
    "Field.__globals__['__builtins__']['open']('canary', 'w')",
    f"eval({TOUCH!r})",
]
WRAPPERS = ["{}", "{!r}", "list[{!r}]", "Optional[{!r}]", "int | {!r}", "Annotated[{!r}, 1]"]
WRAPPERS += ["[{!r}]", "({!r},)", "pydantic.conlist({!r})", "pydantic.conlist(item_type={!r})"]
WRAPPERS += ["lambda *a: {}", "Field(default_factory=lambda: {})", "pydantic.AfterValidator(eval)"]
PLACES = [
    "@tool\ndef f(a: HOLE): 'Doc.'",
    "@tool\ndef f(a) -> HOLE: 'Doc.'",
    "@tool\ndef f(a=HOLE): 'Doc.'",
    "@tool\ndef f(a: Annotated[str, HOLE]): 'Doc.'",
    "T = HOLE\n@tool\ndef f(a: list[T]): 'Doc.'",
    "@tool(description=HOLE)\ndef f(a): 'Doc.'",
    "@tool(args_schema=HOLE)\ndef f(a): 'Doc.'",
    "@tool\ndef f(a):\n    'Doc.'\n    return HOLE",
    "f = StructuredTool.from_function(HOLE, name='f', description='d')",
    "class M(BaseModel):\n    a: HOLE\n@tool(args_schema=M)\ndef f(a): 'Doc.'",
    "class M(BaseModel):\n    __annotations__ = {'a': HOLE}\n@tool(args_schema=M)\ndef f(a): 'Doc.'",
    "class M(BaseModel, metaclass=HOLE): ...\n@tool(args_schema=M)\ndef f(a): 'Doc.'",
    "class M(HOLE): ...\n@tool(args_schema=M)\ndef f(a): 'Doc.'",
    "class M(BaseTool):\n    name: str = 'f'\n    description: str = 'd'\n"
    "    def _run(self, a: HOLE): ...\nf = M()",
]


def use_as_the_studio_does(text, arguments):
    with contextlib.suppress(LabError):
        list(notes_on(text))
        for variable, schema in read_schemas(text).items():
            read_form(text, variable)
            lint(text, variable, None if isinstance(schema, LabError) else schema, [])
        for tool in load_tools(text):
            call_tool([tool], tool.name, arguments)


@pytest.mark.filterwarnings("ignore:Default value")
@pytest.mark.parametrize("place", PLACES)
def test_nothing_in_a_file_reaches_the_host(place):
    for number, wrapper in enumerate(WRAPPERS):
        for escape in (ESCAPES[0], ESCAPES[1 + number % 4]):
            text = source("import pydantic\n" + place.replace("HOLE", wrapper.format(escape)))
            use_as_the_studio_does(text, {"a": TOUCH})
            assert not Path("canary").exists(), text


@given(tool_files(), st.data())
def test_a_half_typed_file_gives_a_message_and_never_a_crash(text, data):
    start = data.draw(st.integers(250, len(text)))
    junk = data.draw(
        st.sampled_from(["", "(", '"', "\0", "\x0c", "\n", ".x", "[0]", "*", " or 1", TOUCH])
    )
    use_as_the_studio_does(text[:start] + junk + text[start + data.draw(st.integers(0, 12)) :], {})
    assert not Path("canary").exists()


SLOW_PATTERN = """import re
    class M(BaseModel): a: str = Field(pattern=re.compile("(a+)+$"))
    M(a="a" * 99 + "!")"""


def doubling(first, pattern):
    return "\n".join([first, *(pattern.format(n=n + 1, before=n) for n in range(45))]) + "\n"


@pytest.mark.parametrize(
    "text",
    [
        "@tool(description=str(9**9**9))\ndef f(): ...",
        "@tool(description='x' * 10**12)\ndef f(): ...",
        "def spin():\n    while True: pass\n@tool(description=spin())\ndef f(): ...",
        doubling("T0 = int", "T{n} = tuple[T{before}, T{before}]") + "@tool\ndef f(a: T45): 'Doc.'",
        doubling("V0 = 1", "V{n} = [V{before}, V{before}]") + "@tool\ndef f(a=V45): 'Doc.'",
        doubling("class M0(BaseModel): a: int", "class M{n}(BaseModel): a: M{before}; b: M{before}")
        + "@tool\ndef f(a: M45): 'Doc.'",
        "x = " + "[" * 5000,
        "x = " + "1+" * 50_000 + "1",
        "#" * 400_000,
    ],
    ids=lambda text: text[-45:],
)
def test_a_declaration_that_would_never_end_is_refused(text):
    with pytest.raises(LabError):
        load_tools(source(text))


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("while True: pass", "more than 5 seconds"),
        ("import time; time.sleep(9)", "more than 5 seconds"),
        ("return 'x' * 10**9", "memory"),
        ("import time\n    while True: time.sleep(2)", "more than 5 seconds"),
        ("import asyncio; asyncio.run(asyncio.Event().wait())", "more than 5 seconds"),
        ("import select; select.select([], [], [], 600)", "was stopped"),
        (
            "import os\n    while True:\n        try: os.stat('.')\n        except: pass",
            "5 seconds",
        ),
        ("return 'x' * 2_000_000", "larger than"),
        ("import json; return json.loads('[' * 900_000)", "Error"),
        ("import os; os._exit(0)", "was stopped"),
        (SLOW_PATTERN, "was stopped"),
        ("return f.func()", "Recursion"),
        ("raise SystemExit", "SystemExit"),
        ("return open('canary').read()", "No such file"),
        ("import toollab.notebook", "No module"),
        ("from toollab.services.units import _registry", "cannot import"),
    ],
)
def test_a_runaway_body_ends_as_an_error_message(body, reason):
    Path("canary").write_text("host secret")
    result = call(f'@tool\ndef f():\n    "Doc."\n    {body}')
    assert result.status == "error"
    assert reason in result.content


def test_a_body_sees_no_host_variable(monkeypatch):
    monkeypatch.setenv("CANARY", "host secret")
    text = (
        'import os\n@tool\ndef f():\n    "Doc."\n    return [os.getenv("CANARY"), dict(os.environ)]'
    )
    assert call(text).content == "[null, {}]"


def test_a_file_of_many_tools_is_read_up_to_its_limit():
    def many(count):
        return source("".join(f'@tool\ndef f{n}(a: int): "Doc."\n' for n in range(count)))

    assert len(load_tools(many(100))) == 100
    with pytest.raises(LabError, match="up to 100 tools"):
        parse(many(101))


@pytest.mark.parametrize(
    "body",
    [
        "return open(PATH).read()",
        "import posix; return posix.read(posix.open(PATH, 0), 99)",
        "import _io; return _io.FileIO(PATH).read()",
        "import posix; return posix.listdir(FOLDER)",
        "import os; return os.listdir('/' + '../' * 9 + FOLDER)",
        "import os; os.symlink(PATH, 'to'); return open('to').read()",
        "import shutil; shutil.rmtree(FOLDER)",
        "import subprocess; return subprocess.getoutput(f'cat {PATH}; rm {PATH}; env')",
        "import subprocess; return subprocess.run(['ls'], cwd=FOLDER, capture_output=True)",
        "import _sqlite3; _sqlite3.connect(PATH + '.db').execute('create table t(a)')",
        "import sqlite3; sqlite3.connect(PATH + '.db').execute('create table t(a)')",
        "import zoneinfo; return zoneinfo.ZoneInfo('../' * 9 + PATH)",
        "import sys; return sys.modules['guest.host'].ask('clock.zone', '../' * 9 + PATH)",
        "import sys; return sys.modules['guest.host'].ask('services.call', 'os', 'getenv', ['CANARY'], {})",
        "import pydantic; return pydantic.TypeAdapter(pydantic.FilePath).validate_python(PATH).read_text()",
        "import pydantic; return pydantic.TypeAdapter(pydantic.ImportString).validate_python('os.environ')",
        "import _socket; _socket.socket().connect(('127.0.0.1', PORT))",
        "import posix; return posix.environ",
        "from toollab.services import interpreter; return interpreter.run(f'open({PATH!r}).read()')",
        """import pydantic, uuid
    path = pydantic.AliasPath("__class__", "__init__", "__globals__", "os", "environ", "PATH")
    class M(BaseModel, from_attributes=True): a: str = Field(validation_alias=path)
    return "host secret" + M.model_validate(uuid.uuid4()).a""",
    ],
)
def test_no_door_leads_to_this_computer(body, monkeypatch, tmp_path):
    monkeypatch.setenv("CANARY", "host secret")
    (tmp_path / "private").mkdir()
    (file := tmp_path / "private" / "unlisted").write_text("host secret")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        places = f"PATH, FOLDER, PORT = {str(file), str(file.parent), server.getsockname()[1]}"
        result = call(f'{places}\n@tool\ndef f():\n    "Doc."\n    {body}')
        with pytest.raises(BlockingIOError):
            server.accept()
    assert "host secret" not in result.content
    assert "unlisted" not in result.content.replace("/unlisted", "")
    assert [(each.name, each.read_text()) for each in file.parent.iterdir()] == [
        ("unlisted", "host secret")
    ]


@pytest.mark.parametrize(
    "code",
    [
        "open('../secret.txt').read()",
        "import subprocess; subprocess.getoutput('cat ../secret.txt')",
        "from toollab.services import files; files.read('notes.txt')",
    ],
)
def test_code_that_a_model_wrote_does_not_get_past_the_guards_to_the_files(code):
    result = call_tool(load_tools(shipped.source_of("run_python")), "run_python", {"code": code})
    assert "Permission denied" in result.result.content
