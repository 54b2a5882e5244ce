"""The parts of the Security page, which a lesson can hold too."""

from toollab.features.security import gallery
from toollab.features.security.views import (
    calculator_view,
    challenge_view,
    guard_grid,
    injection_view,
    own_guard_view,
    own_tool_view,
    sandbox_view,
    trial_view,
)
from toollab.ui.language import t
from toollab.ui.parts import Parts


def parts() -> Parts:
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
