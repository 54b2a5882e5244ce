from toollab.ui import course_view

course_view.show()
