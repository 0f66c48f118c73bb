"""Limits, all well above what a table needs. They are listed in docs/serving.md."""

MAX_MESSAGE = 256 * 2**10
MAX_LAYOUT = 64 * 2**10
MAX_PICTURE = 20 * 2**20
MAX_IMPORT = 40 * 2**20
MAX_DRAFT = 16 * 2**20
MAX_GAME_FILE = 10 * 2**20
MAX_CAMPAIGN = 2**30
MAX_PIXELS = 64_000_000
MAX_UNSENT = 2 * 2**20
"""A screen with more than this waiting has stopped reading."""
MAX_REQUESTS = 1_000
"""HTTP connections."""
MAX_UPLOADS = 8
"""Pictures on their way in at once."""
MAX_STRANGERS = 500
"""Sockets that have not shown a key yet."""
MAX_SOCKETS = {"gm": 200, "player": 50, "overlay": 2_000, "watch": 2_000, "buttons": 50, "bridge": 50}
"""For one key."""
MAX_TUNNEL_VIEWERS = 30
"""A quick tunnel carries 200 requests at once. A viewer takes one, or two if polling, and more while its page loads."""
TUNNEL_RELAYS = 5
"""Further places that no watch page takes, so that a relay still gets in."""
MAX_ASKING = 16
"""Slow queries of one socket that its later messages may overtake."""
MAX_WATCH_DELAY_MS = 600_000
HELLO_SECONDS = 10.0
QUERY_COST = 5
STATISTICS_COST = 10
