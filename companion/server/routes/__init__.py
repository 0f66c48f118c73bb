"""Every HTTP route, with the seats that may use it. Only ``/ws`` and ``/static`` are not listed here."""

from companion.server.routes import bestiary, bridges, campaigns, dock, documents, games, pages, polling, setup, table

PARTS = (pages, table, polling, dock, setup, campaigns, games, documents, bridges, bestiary)
ROUTES = [route for part in PARTS for route in part.ROUTES]
