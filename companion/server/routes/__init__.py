"""Every HTTP route, with the seats that may use it. Only ``/ws`` and ``/static`` are not listed here."""

from companion.server.routes import bestiary, bridges, campaigns, documents, pages, setup, table

ROUTES = [route for part in (pages, table, setup, campaigns, documents, bridges, bestiary) for route in part.ROUTES]
