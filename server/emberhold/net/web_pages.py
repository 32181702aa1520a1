"""What the web port answers over plain HTTP. No I/O once the routes are made."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path

import h11

from emberhold.net.downloads import DOWNLOADS

_FOLDER = Path(__file__).parents[1] / "web"
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_ALWAYS = (
    ("Content-Security-Policy", _POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
    ("Referrer-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Permissions-Policy", "camera=(), geolocation=(), microphone=()"),
    ("Cache-Control", "no-cache"),  # so that an upgrade never meets half of an old page
    ("Connection", "close"),
)


@dataclass(frozen=True)
class Page:
    body: bytes
    media_type: str = "text/plain; charset=utf-8"
    status: int = HTTPStatus.OK
    headers: tuple[tuple[str, str], ...] = ()

    @cached_property
    def tag(self) -> str:
        return f'"{sha256(self.body).hexdigest()[:32]}"'


# A request's path is only ever a key of this table, never a path on disk.
Routes = Mapping[str, Page | Callable[[], Page]]


def refusal(status: int, sentence: str, *headers: tuple[str, str]) -> Page:
    return Page(f"{sentence}\n".encode(), status=status, headers=headers)


@cache
def bundled_routes() -> Routes:
    """Each is made now, since a full server may have no file descriptor left to read with."""
    pages = {
        f"/{file.relative_to(_FOLDER).as_posix()}": Page(file.read_bytes(), media_type)
        for file in _FOLDER.rglob("*")
        if (media_type := _MEDIA_TYPES.get(file.suffix))
    }
    pages |= {path: Page(each.build(), each.media_type) for path, each in DOWNLOADS.items()}
    return pages | {"/": pages["/index.html"]}


def header(request: h11.Request, name: str) -> str:
    """Repeats are joined with commas, as HTTP defines them."""
    wanted = name.encode()
    return ", ".join(value.decode("latin-1") for key, value in request.headers if key == wanted)


def path_of(request: h11.Request) -> str:
    return request.target.decode("ascii").partition("?")[0]


def look_up(routes: Routes, request: h11.Request) -> Page:
    if not (route := routes.get(path_of(request))):
        return refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
    if request.method not in (b"GET", b"HEAD"):
        allow = ("Allow", "GET, HEAD")
        return refusal(HTTPStatus.METHOD_NOT_ALLOWED, "This page can only be read.", allow)
    return route if isinstance(route, Page) else route()


def respond(http: h11.Connection, request: h11.Request | None, page: Page) -> bytes:
    status = HTTPStatus(page.status)
    headers = [*_ALWAYS, *page.headers, ("Content-Type", page.media_type)]
    headers.append(("Content-Length", str(len(page.body))))
    if request and status is HTTPStatus.OK:
        headers.append(("ETag", page.tag))
        if page.tag in header(request, "if-none-match"):
            status = HTTPStatus.NOT_MODIFIED
    head = http.send(h11.Response(status_code=status, headers=headers, reason=status.phrase))
    bodiless = status is HTTPStatus.NOT_MODIFIED or (request and request.method == b"HEAD")
    return head if bodiless else head + page.body
