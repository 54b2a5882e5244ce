from toollab.features.experiments.views import experiment_setup, set_editor
from toollab.ui.language import t
from toollab.ui.parts import show_one_part

show_one_part(
    t("Experiments"),
    {
        "ready-made": (t("Ready-made"), experiment_setup.show_ready_made),
        "own": (t("With your tools"), experiment_setup.show_own),
        "sets": (t("Question sets"), set_editor.show),
    },
    key="experiments-part",
)
