"""A simulated flash that lasts from one run to the next, as files in a folder."""

from pathlib import Path

from .board.memory_disk import MemoryDisk


class FolderDisk(MemoryDisk):
    def __init__(self, root: Path) -> None:
        super().__init__()
        self._root = root
        (root / "data").mkdir(parents=True, exist_ok=True)
        for path in (root / "data", *(root / "data").rglob("*")):
            name = "/" + path.relative_to(root).as_posix()
            if path.is_dir():
                self.folders.add(name)
            else:
                self.files[name] = path.read_bytes()

    def store(self, path: str, data: bytes | None) -> None:
        target = self._root / path.lstrip("/")
        if data is None:
            target.unlink()
        else:
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(target.name + ".tmp")
            draft.write_bytes(data)
            draft.replace(target)
        super().store(path, data)
