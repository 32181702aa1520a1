"""`serve --watch`: reloads when the world files have changed, and then lain still for a moment."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from twisted.internet.task import deferLater

from emberhold.app.reloading import Reloader
from emberhold.content.files import files_in

GLANCE = 0.4  # seconds between looks. Sizes and times work on any file system, and cost little.

Stamps = dict[Path, tuple[int, int, int]]


def stamps(folder: Path) -> Stamps:
    found = {}
    with suppress(OSError):  # something is being moved; the next look will differ from this one
        for path in files_in(folder):
            with suppress(FileNotFoundError):  # or it is a link to nothing
                status = path.stat()
                found[path] = status.st_mtime_ns, status.st_ctime_ns, status.st_size
    return found


async def watch(reloader: Reloader, loaded: Stamps) -> None:
    """`loaded` is from before the files were read, so that no edit is missed."""
    host, last = reloader.host, loaded
    clock: Any = host.clock
    while not reloader.stopped:
        await deferLater(clock, GLANCE)
        now = await reloader.aside(stamps, host.world.atlas.folder)
        if now == last and now != loaded:
            loaded = now
            await reloader.reload_for_builders()
        last = now
