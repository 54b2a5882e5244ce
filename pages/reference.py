from toollab.features.course.views import reference_view
from toollab.ui.language import t
from toollab.ui.parts import Parts, show_one_part

PARTS: Parts = {
    "checklist": (t("Design checklist"), reference_view.show_checklist),
    "symptoms": (t("Symptoms and fixes"), reference_view.show_symptoms),
    "glossary": (t("Glossary"), reference_view.show_glossary),
    "claims": (t("False claims"), reference_view.show_claims),
}

reference_view.add_style()
show_one_part(t("Reference"), PARTS, key="reference-part")
