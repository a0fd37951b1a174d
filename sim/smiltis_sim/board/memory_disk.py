"""A file system in a dictionary, with the calls and the promises of `vfs.VfsLfs2`."""

import errno
import io

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ENOSPC = 28


class MemoryDisk:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.folders = {""}
        self.write_error = 0  # a fault: the errno of every change
        self.read_error = 0
        self.writes = 0

    def mount(self, wires: "Any") -> None:
        """Called at power-on."""

    def open(self, path: str, mode: str) -> "Any":
        if "w" in mode:
            self._check_writable(path)
            if path not in self.files:
                self.store(path, b"")
            return _Writer(self, path)
        if self.read_error:
            raise OSError(self.read_error, path)
        self.stat(path)
        return io.BytesIO(self.files[path])

    def stat(self, path: str) -> tuple:
        if path not in self.files and path not in self.folders:
            raise OSError(errno.ENOENT, path)
        return ()

    def ilistdir(self, folder: str) -> "list[tuple]":
        self.stat(folder)
        paths = [path.rsplit("/", 1) for path in list(self.files) + list(self.folders) if path]
        return [(name,) for parent, name in paths if parent == folder]

    def mkdir(self, path: str) -> None:
        self._check_writable(path)
        self.folders.add(path)

    def rename(self, path: str, new_path: str) -> None:
        self.stat(path)
        self._check_writable(new_path)
        self.store(new_path, self.files[path])
        self.store(path, None)

    def store(self, path: str, data: "bytes | None") -> None:
        """Every change to a file ends here. None removes it."""
        self.writes += 1
        if data is None:
            del self.files[path]
        else:
            self.files[path] = data

    def _check_writable(self, path: str) -> None:
        self.stat(path.rsplit("/", 1)[0])
        if self.write_error:
            raise OSError(self.write_error, path)


class _Writer:
    """The file keeps its old content until this is closed."""

    def __init__(self, disk: MemoryDisk, path: str) -> None:
        self._disk, self._path, self._data = disk, path, b""

    def write(self, data: bytes) -> None:
        self._data += data

    def __enter__(self) -> "_Writer":
        return self

    def __exit__(self, *_: object) -> None:
        self._disk.store(self._path, self._data)
