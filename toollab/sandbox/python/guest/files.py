"""Points `open` and the `os` functions at the pretend computer.

`pathlib`, `glob`, `shutil` and `tempfile` are written on top of these, and so follow unchanged.
"""

import _pyio
import errno
import io
import itertools
import os
import shutil
import sqlite3
import stat as modes
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

from . import host
from .missing import progress

HOME = "/home/student"
WORKSPACE = f"{HOME}/workspace"
# WebAssembly numbers its errors differently. Students should see the usual numbers.
LINUX_ERRORS = {"EPERM": 1, "ENOENT": 2, "EBADF": 9, "EACCES": 13, "EEXIST": 17, "ENOTDIR": 20}
LINUX_ERRORS |= {"EISDIR": 21, "EINVAL": 22, "ENOSPC": 28, "ENOTEMPTY": 39, "ELOOP": 40}
KINDS = {"file": modes.S_IFREG, "directory": modes.S_IFDIR, "symlink": modes.S_IFLNK}


@dataclass
class _OpenFile:
    path: str | None  # None once it has been deleted
    data: bytearray
    flags: int
    position: int = 0

    def save(self) -> None:
        if self.path:
            _ask("write", self.path, self.data.decode("latin-1"))


_folder = [WORKSPACE]
_open_files: dict[int, _OpenFile] = {}
_postponed_folders: list[str] = []
_databases: dict[str, sqlite3.Connection] = {}
_connect = sqlite3.connect


def _whole(path: Any) -> str:
    text = os.fsdecode(path)
    if "\0" in text:
        raise ValueError("embedded null byte")
    return text and os.path.join(_folder[0], text)


def _ask(function: str, path: Any, *args: object) -> Any:
    try:
        return host.ask(f"files.{function}", _whole(path), *args)
    except OSError as error:
        if error.errno is not None:
            error.filename = os.fspath(path)
        raise


def _file(descriptor: int) -> _OpenFile:
    if descriptor not in _open_files:
        raise OSError(errno.EBADF, "Bad file descriptor")
    return _open_files[descriptor]


def _status(kind: str, mode: int, size: int, modified: float, inode: int) -> os.stat_result:
    times = {f"st_{letter}time": modified for letter in "amc"}
    extra = times | {f"{name}_ns": int(modified * 1e9) for name in times} | {"st_blksize": 4096}
    owner = [inode, 1, 1, 1000, 1000]
    return os.stat_result([KINDS[kind] | mode, *owner, size, *[int(modified)] * 3], extra)


def open(path: Any, flags: int, mode: int = 0o777, **_: object) -> int:
    is_new = bool(flags & os.O_CREAT) and not os.path.exists(path)
    if flags & os.O_CREAT and flags & os.O_EXCL and not is_new:
        raise FileExistsError(errno.EEXIST, "File exists", os.fspath(path))
    if is_new or flags & os.O_TRUNC:
        _ask("write", path, "")
    data = bytearray(_ask("read", path), "latin-1") if not is_new else bytearray()
    descriptor = next(number for number in itertools.count(3) if number not in _open_files)
    _open_files[descriptor] = _OpenFile(_whole(path), data, flags)
    return descriptor


def close(descriptor: int) -> None:
    _open_files.pop(descriptor, None)


def read(descriptor: int, count: int) -> bytes:
    file = _file(descriptor)
    data = bytes(file.data[file.position : file.position + count])
    file.position += len(data)
    return data


def readinto(descriptor: int, buffer: Any) -> int:
    data = read(descriptor, len(view := memoryview(buffer).cast("B")))
    view[: len(data)] = data
    return len(data)


def write(descriptor: int, data: Any) -> int:
    file, data = _file(descriptor), bytes(data)
    if file.flags & os.O_APPEND:
        file.data = bytearray(_ask("read", file.path), "latin-1") if file.path else file.data
        file.position = len(file.data)
    file.data = file.data.ljust(file.position, b"\0")
    file.data[file.position : file.position + len(data)] = data
    file.position += len(data)
    file.save()
    return len(data)


def lseek(descriptor: int, offset: int, whence: int) -> int:
    file = _file(descriptor)
    position = offset + (0, file.position, len(file.data))[whence]
    if position < 0:
        raise OSError(errno.EINVAL, "Invalid argument")
    file.position = position
    return position


def ftruncate(descriptor: int, size: int) -> None:
    file = _file(descriptor)
    file.data = file.data[:size].ljust(size, b"\0")
    file.save()


def fstat(descriptor: int) -> os.stat_result:
    return _status("file", 0o644, len(_file(descriptor).data), 0, descriptor)


def stat(path: Any, *, follow_symlinks: bool = True, **_: object) -> os.stat_result:
    if isinstance(path, int):
        return fstat(path)
    if _whole(path) in _postponed_folders:
        return _status("directory", 0o755, 0, 0, 0)
    return _status(*_ask("status", path, follow_symlinks))


def lstat(path: Any, **_: object) -> os.stat_result:
    return stat(path, follow_symlinks=False)


def access(path: Any, mode: int, **_: object) -> bool:
    return os.path.exists(path) and stat(path).st_mode >> 6 & mode == mode


def listdir(path: Any = ".") -> list[str]:
    return [] if _whole(path) in _postponed_folders else list(_ask("names", path or "."))


@dataclass
class DirEntry:
    name: str
    path: str

    def __fspath__(self) -> str:
        return self.path

    def stat(self, *, follow_symlinks: bool = True) -> os.stat_result:
        return stat(self.path, follow_symlinks=follow_symlinks)

    def is_symlink(self) -> bool:
        return os.path.islink(self.path)

    def is_junction(self) -> bool:
        return False

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return os.path.isdir(self.path) and (follow_symlinks or not self.is_symlink())

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return os.path.isfile(self.path) and (follow_symlinks or not self.is_symlink())


class scandir(Iterator[DirEntry]):
    def __init__(self, path: Any = ".") -> None:
        self._entries = iter([DirEntry(name, os.path.join(path, name)) for name in listdir(path)])

    def __next__(self) -> DirEntry:
        return next(self._entries)

    def __enter__(self) -> Self:
        return self

    def close(self, *_: object) -> None:
        pass

    __exit__ = close


def mkdir(path: Any, mode: int = 0o777, **_: object) -> None:
    """Loading must change nothing, but tools expect the folders that their file makes."""
    if progress.is_loading and not os.path.lexists(path):
        parent = os.path.dirname(_whole(path).rstrip("/"))
        stat(parent)
        _postponed_folders.append(_whole(path))
    elif progress.is_loading:
        raise FileExistsError(errno.EEXIST, "File exists", os.fspath(path))
    else:
        _ask("make_folder", path)


def make_postponed_folders() -> None:
    while _postponed_folders:
        os.makedirs(_postponed_folders.pop(0), exist_ok=True)


def unlink(path: Any, **_: object) -> None:
    _ask("remove", path, False)
    for file in _open_files.values():
        file.path = None if file.path == _whole(path) else file.path


def chdir(path: Any) -> None:
    listdir(path)
    _folder[0] = os.path.realpath(path)


def connect(database: Any, *args: Any, **options: Any) -> Any:
    """SQLite opens its files from C, so a database lives in memory, as module variables do."""
    name = os.fspath(database)
    if name not in ("", ":memory:"):
        name, options["uri"] = f"file:{os.path.abspath(name)}?vfs=memdb", True
        _databases.setdefault(name, _connect(name, uri=True))  # it ends with its last connection
    return _connect(name, *args, **options)


def _expand_user(path: Any) -> Any:
    first, slash, rest = os.fspath(path).partition("/")
    return HOME + slash + rest if first in ("~", "~student") else os.fspath(path)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{f.__name__: f for f in (open, close, read, readinto, write, lseek, ftruncate, fstat, stat)},
    **{f.__name__: f for f in (lstat, access, listdir, scandir, DirEntry, mkdir, unlink, chdir)},
    **dict.fromkeys(("utime", "fsync", "set_inheritable"), lambda *_, **__: None),
    **dict.fromkeys(("rename", "replace"), lambda old, new, **_: _ask("rename", old, _whole(new))),
    "remove": unlink,
    "rmdir": lambda path, **_: _ask("remove", path, True),
    "readlink": lambda path, **_: _ask("read_link", path),
    "symlink": lambda target, path, *_, **__: _ask("make_link", path, os.fspath(target)),
    "chmod": lambda path, mode, **_: _ask("set_mode", path, mode),
    "getcwd": lambda: _folder[0],
    "getlogin": lambda: "student",
    "isatty": lambda _: False,
}


def install() -> None:
    original = io.open
    for module in list(sys.modules.values()):
        for name, value in list(getattr(module, "__dict__", {}).items()):
            if value is original:  # in builtins and io, and wherever it has been imported
                setattr(module, name, _pyio.open)
    vars(os).update(FUNCTIONS)
    texts = {number: os.strerror(getattr(errno, name)) for name, number in LINUX_ERRORS.items()}
    vars(os)["strerror"] = lambda number: texts.get(number, f"Unknown error {number}")
    vars(errno).update(LINUX_ERRORS)
    vars(os.path)["expanduser"] = _expand_user
    vars(shutil)["_rmtree_impl"] = vars(shutil)["_rmtree_unsafe"]  # the one that needs no dir_fd
    vars(sqlite3)["connect"] = connect
