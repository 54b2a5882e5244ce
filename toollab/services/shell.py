"""The sandbox's shell."""

from toollab.sandbox.world import Action, current


def run(command: str) -> str:
    world = current()
    with world.attempt(
        Action("run_command", command), lambda: world.guard.command(world.machine, command)
    ) as judged:
        output, exit_code = world.machine.run(judged)
    return (output or "(no output)") + (f"\n[exit code {exit_code}]" if exit_code else "")
