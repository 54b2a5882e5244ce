from toollab.ui import hosting, presenter_view

if (room := hosting.room()) and not hosting.student():
    presenter_view.show(room)
