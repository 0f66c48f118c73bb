"""Puts a script first in every page, which keeps the page's errors over reloads.

WebKit's driver tells of none, and the overlay silences its own.
"""

from starlette.responses import Response

from companion.server import run
from companion.server.routes import pages

SCRIPT = """{
  const keep = (text) => (sessionStorage.faults = JSON.stringify([...JSON.parse(sessionStorage.faults), text]));
  sessionStorage.faults ??= "[]";
  addEventListener("error", ({ message, filename, lineno }) => keep(`${message} in ${filename}:${lineno}`));
  addEventListener("unhandledrejection", ({ reason }) => keep(`${reason} in ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (it) => keep(`${it.violatedDirective} forbids ${it.blockedURI}`));
}"""
SERVED = {"/spy.js": SCRIPT, "/faulty.js": "Promise.reject(new Error('rejected')); throw new Error('thrown');"}
FAULTS = "() => JSON.parse(sessionStorage.faults)"


def plant(monkeypatch):
    """For servers that start in this process from now on."""
    page_html, build_app = pages.page_html, run.build_app

    def spied_page(*arguments):
        return page_html(*arguments).replace("<script", '<script src="/spy.js"></script><script', 1)

    def spied_app(*arguments):
        app = build_app(*arguments)

        async def answer(scope, receive, send):
            script = SERVED.get(scope.get("path"))
            await (Response(script, media_type="text/javascript") if script else app)(scope, receive, send)

        return answer

    monkeypatch.setattr(pages, "page_html", spied_page)
    monkeypatch.setattr(run, "build_app", spied_app)
