"""Views of the sample shop, and of the hosts that tools may reach."""
