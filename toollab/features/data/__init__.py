"""The Data page: the sample shop, live services, and the hosts that tools may reach."""
