from toollab.features.faults.views import fault_view

fault_view.show()
