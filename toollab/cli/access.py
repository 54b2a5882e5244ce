"""From `--allow-host` and `--env` to the world that a command's tools run in."""

import argparse
import sys

from toollab.cli import UsageError
from toollab.cli.inputs import as_usage_error
from toollab.cli.terminal import confirm, note
from toollab.models import presets
from toollab.runs.variables import clean_variable
from toollab.sandbox.environment import ToolEnvironment
from toollab.sandbox.hosts import clean_host, warning_about
from toollab.text.phrase import LabError


def world_for(options: argparse.Namespace) -> ToolEnvironment:
    if not all("=" in pair for pair in options.env):
        raise UsageError("--env needs NAME=VALUE.")
    with as_usage_error():
        answers = dict.fromkeys(map(clean_host, options.allow_host), True)
        keys = _model_keys(options) if options.env else []
        pairs = (pair.partition("=") for pair in options.env)
        variables = dict(clean_variable(name, value, keys) for name, _, value in pairs)

    def allows_host(host: str) -> bool:
        if host not in answers and sys.stdin.isatty():
            note(f"The tool wants to reach {host}. {warning_about(host) or ''}".rstrip())
            answers[host] = confirm("Allow this host?")
        if not answers.get(host):
            raise LabError(
                "The tool may not reach {host}. To allow it, add --allow-host {host}", host=host
            )
        return True

    return ToolEnvironment(variables=variables, allows_host=allows_host)


def _model_keys(options: argparse.Namespace) -> list[str]:
    named = getattr(options, "api_key_env", None)
    return [*presets.keys_in_environment(), presets.read_variable(named) if named else ""]
