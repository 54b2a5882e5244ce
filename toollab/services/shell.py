"""The sandbox's shell."""

from toollab.sandbox.environment import Action, current


def run(command: str) -> str:
    environment = current()
    with environment.attempt(
        Action("run_command", command),
        lambda: environment.guard.command(environment.machine, command),
    ) as judged:
        output, exit_code = environment.machine.run(judged)
    return (output or "(no output)") + (f"\n[exit code {exit_code}]" if exit_code else "")
