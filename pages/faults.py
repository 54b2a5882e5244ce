from toollab.ui import fault_view

fault_view.show()
