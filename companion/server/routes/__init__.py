"""Every HTTP route, with the seats that may use it. Only ``/ws`` and ``/static`` are not listed here."""

from companion.server.routes import bestiary, bridges, campaigns, documents, games, pages, setup, table

PARTS = (pages, table, setup, campaigns, games, documents, bridges, bestiary)
ROUTES = [route for part in PARTS for route in part.ROUTES]
