"""The sandbox's shell."""

from toollab.sandbox.environment import Action, current
from toollab.sandbox.wording import t


def run(command: str) -> str:
    environment = current()
    with environment.attempt(
        Action("run_command", command),
        lambda: environment.guard.command(environment.machine, command),
    ) as judged:
        output, exit_code = environment.machine.run(judged)
    ending = "\n" + t("[exit code {code}]", code=exit_code) if exit_code else ""
    return (output or t("(no output)")) + ending
