"""`ast.parse`, for a server with many threads."""

import ast
import threading
from typing import Any

# Before Python 3.11.8, two threads that parse at once can each get a SystemError.
_parsing = threading.RLock()


def parse_tree(text: str, file_name: str = "<unknown>", mode: str = "exec") -> Any:
    with _parsing:
        return ast.parse(text, file_name, mode)
