from toollab.ui import markup, notebook_view, take_home
from toollab.ui.language import t

notebook_view.show()
markup.draw(markup.subheading(t("Take your tools home")))
take_home.show()
