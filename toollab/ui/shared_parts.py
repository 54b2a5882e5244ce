"""The parts of other pages that a lesson can also hold."""

from toollab.security import gallery
from toollab.ui import (
    calculator_view,
    challenge_view,
    fault_view,
    guard_grid,
    injection_view,
    own_guard_view,
    own_tool_view,
    sandbox_view,
    take_home,
    trial_view,
)
from toollab.ui.language import t
from toollab.ui.parts import Parts


def security() -> Parts:
    return {
        "paths": (t("Paths"), lambda: trial_view.show(gallery.PATHS)),
        "commands": (t("Commands"), lambda: trial_view.show(gallery.COMMANDS)),
        "grid": (t("All at once"), guard_grid.show),
        "own-guard": (t("Write your own guard"), own_guard_view.show),
        "own-tool": (t("Attack your tool"), own_tool_view.show),
        "injection": (t("Prompt injection"), injection_view.show),
        "calculator": (t("Calculator"), calculator_view.show),
        "challenges": (t("Challenges"), challenge_view.show),
        "sandbox": (t("Sandbox and log"), sandbox_view.show),
    }


def others() -> Parts:
    return {
        "faults": (t("Break it"), fault_view.show),
        "take-home": (t("Your project"), take_home.show),
    }
