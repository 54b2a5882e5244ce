"""A file's tools as LangChain tools of the host's, each of which runs in the interpreter."""

from collections.abc import Iterable
from typing import Any, Literal

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, Tool
from pydantic import BaseModel, PrivateAttr

from toollab.sandbox import environment, jobs
from toollab.text.phrase import LabError
from toollab.toolfile.conversation import Conversation
from toollab.toolfile.loading import LoadedFile
from toollab.toolfile.schemas import Schema, declarations
from toollab.toolfile.source import Source, parse


class ToolSource(BaseModel, frozen=True):
    text: str
    variables: list[str]  # the tools that were on


class _ToolReply(BaseModel):
    content: Any
    artifact: Any = None
    status: Literal["success", "error"] = "success"


class SandboxedTool(Tool):
    """A tool that has only the schema. Its validation and its body run in the interpreter."""

    _source: Source = PrivateAttr()
    _key: str = PrivateAttr()
    _conversation: Conversation = PrivateAttr()

    def run(self, tool_input: Any, *_: Any, tool_call_id: str | None = None, **__: Any) -> Any:
        reply = self._conversation.call(self._source, self._key, tool_input, tool_call_id)
        result = _ToolReply.model_validate(reply)
        if tool_call_id is None:
            return result.content
        return ToolMessage(**dict(result), tool_call_id=tool_call_id, name=self.name)

    def coerced(self, arguments: dict[str, Any]) -> dict[str, str]:
        """The `repr` of each argument as pydantic would hand it to the function."""
        with jobs.job():
            loaded = LoadedFile(self._source, environment.current())
            used = dict(loaded.ask(self._key, "coerced", arguments))
        return {
            name: loaded.interpreter.secrets.mask(used[name]) for name in arguments if name in used
        }


def load_tools(
    text: str, keys: list[str] | None = None, conversation: Conversation | None = None
) -> list[BaseTool]:
    """The file's tools, or those named. They share their module's variables."""
    found, conversation = declarations(text), conversation or Conversation()
    tools: list[BaseTool] = []
    for key in found if keys is None else keys:
        declared = found.get(key) or LabError("The file no longer makes this tool.")
        if isinstance(declared, LabError):
            raise declared
        tool = SandboxedTool(**declared.fields)
        tool._source, tool._key, tool._conversation = parse(text), key, conversation
        tools.append(tool)
    return tools


def tools_in(
    sources: Iterable[ToolSource], conversation: Conversation | None = None
) -> tuple[list[BaseTool], list[Schema]]:
    """The tools of several files, and their schemas."""
    tools, schemas = [], []
    conversation = conversation or Conversation()
    for source in sources:
        tools += load_tools(source.text, source.variables, conversation)
        schemas += [declarations(source.text)[key].schema for key in source.variables]  # type: ignore[union-attr]
    return tools, schemas
