"""A disk that promises no more than POSIX does.

A file's writes are safe once it is synced, and its name once its folder is. At a cut, any of the other
changes may have been made, and a write may be torn at any sector.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

SECTOR = 512


@dataclass(eq=False)
class Node:
    """A file or a folder. It outlives its name, as its blocks do."""

    safe: bytes | dict


@dataclass(frozen=True, eq=False)
class Change:
    node: Node
    at: int = 0
    data: bytes | None = None  # with none, a file is cut off at `at`
    names: dict | None = None  # for a folder: what each now stands for, or None

    def made_to(self, content):
        if self.names:
            return {name: node for name, node in (content | self.names).items() if node}
        before = content[: self.at].ljust(self.at, b"\0")
        return before if self.data is None else before + self.data + content[self.at + len(self.data) :]

    def sectors(self):
        if not self.data:
            return [self]
        starts = [0, *range(SECTOR - self.at % SECTOR, len(self.data), SECTOR), len(self.data)]
        return [
            replace(self, at=self.at + start, data=self.data[start:end]) for start, end in pairwise(starts)
        ]


class ForgetfulDisk:
    def __init__(self, folder):
        """It begins with what is in the folder now, all of it safe."""
        self.folder, self.unsynced, self.nodes, self._open = folder, [], [], {}
        self._top = self._read(folder)

    def take(self, call):
        """Whether the call concerns this disk, and changes what a cut could leave."""
        if not call.path.is_relative_to(self.folder):
            return False
        node = self._open.get(call.descriptor)
        if call.kind == "open":
            known = self._find(call.path)
            self._open[call.descriptor] = known or self._name(call.path, self._new(b""))
            return not known
        if call.kind == "mkdir":
            self._name(call.path, self._new({}))
        elif call.kind == "unlink":
            self._name(call.path, None)
        elif call.kind == "rename":
            assert call.path.parent == call.target.parent
            names = {call.path.name: None, call.target.name: self._find(call.path)}
            self.unsynced.append(Change(self._find(call.path.parent), names=names))
        elif call.kind == "sync":
            node.safe = self._content(node, self.unsynced)
            self.unsynced = [change for change in self.unsynced if change.node is not node]
        else:
            self.unsynced.append(Change(node, call.at, call.data if call.kind == "write" else None))
        return True

    def cuts(self, chance, *, thorough):
        """Choices of the unsynced changes that reached the disk."""
        changes = self.unsynced
        yield from ([], changes, changes[-1:])
        yield [sector for change in changes for sector in change.sectors() if chance.random() < 0.5]
        if thorough:
            yield from ([other for other in changes if other is not lost] for lost in changes)

    def files(self, changes, node=None, path=""):
        content = self._content(node or self._top, changes)
        if isinstance(content, bytes):
            return {path[1:]: content}
        inside = (self.files(changes, each, f"{path}/{name}") for name, each in content.items())
        return {name: data for files in inside for name, data in files.items()}

    def blocks(self):
        """All that is safely on the disk, in a file or in its free space."""
        return b"".join(node.safe for node in self.nodes if isinstance(node.safe, bytes))

    def _content(self, node, changes):
        content = node.safe
        for change in changes:
            content = change.made_to(content) if change.node is node else content
        return content

    def _new(self, content):
        self.nodes.append(Node(content))
        return self.nodes[-1]

    def _read(self, path):
        if path.is_file():
            return self._new(path.read_bytes())
        return self._new({each.name: self._read(each) for each in path.iterdir()})

    def _find(self, path):
        node = self._top
        for name in path.relative_to(self.folder).parts:
            node = self._content(node, self.unsynced).get(name)
        return node

    def _name(self, path, node):
        self.unsynced.append(Change(self._find(path.parent), names={path.name: node}))
        return node
