"""The hosts that the presenter allows for the whole room, and those that students asked for."""

from collections import Counter

from toollab.notebook.allowed_hosts import AllowedHosts
from toollab.notebook.store import Store
from toollab.text.phrase import LabError

KEPT_PER_STUDENT = 3  # so that one student cannot push the others' hosts off the list
MAX_LISTED = 20


class RoomHosts(AllowedHosts):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._wanted: dict[str, list[str]] = {}  # by student

    @property
    def wanted(self) -> list[tuple[str, int]]:
        """Each host that is not allowed, and how many students asked for it. Most first."""
        with self._lock:
            hosts = (host for own in self._wanted.values() for host in own)
            return Counter(host for host in hosts if host not in self.names).most_common(MAX_LISTED)

    def admit_student(self, student: str, host: str) -> bool:
        """Allows a student's request, or refuses it and lists the host for the presenter."""
        with self._lock:
            if host in self.names:
                return True
            others = [each for each in self._wanted.get(student, []) if each != host]
            self._wanted[student] = [*others, host][-KEPT_PER_STUDENT:]
        raise LabError(
            "The tool may not reach {host}: in a classroom, the presenter must allow it. "
            "It is now listed on the presenter's Classroom page.",
            host=host,
        )
