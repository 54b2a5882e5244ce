from toollab.ui import hosting, presenter_view, visitor

if (room := hosting.room()) and not visitor.student():
    presenter_view.show(room)
