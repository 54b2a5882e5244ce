"""A room of students, served from the presenter's laptop."""
