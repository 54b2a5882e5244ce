"""Break it: scripted faults, met by the usual tutorial loop and by ours."""
