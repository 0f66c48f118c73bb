"""The server's refusals, and how any error is put to a client."""

from typing import Any

from companion.errors import CompanionError
from companion.serving.on_screen import on_screen

STATUSES = {
    "bad_key": 401,
    "wrong_seat": 403,
    "foreign_origin": 403,
    "pairing_from_afar": 403,
    "no_such_page": 404,
    "socket_closed": 404,
    "no_such_picture": 404,
    "no_such_campaign": 404,
    "no_such_backup": 404,
    "no_such_action": 404,
    "no_such_foe": 404,
    "no_such_version": 404,
    "wrong_method": 405,
    "no_campaign": 409,
    "id_reused": 409,
    "campaign_open": 409,
    "campaign_in_use": 409,
    "game_in_play": 409,
    "draft_stale": 409,
    "draft_clashes": 409,
    "body_too_large": 413,
    "unknown_host": 421,
    "flooding": 429,
    "pairing_tries": 429,
    "server_fault": 500,
    "worker_died": 500,
    "audience_full": 503,
    "not_saved": 507,
    "foe_not_saved": 507,
    "game_not_saved": 507,
    "settings_unwritable": 507,
}


class ServerError(CompanionError):
    """The request changes nothing."""


def status_of(error: CompanionError) -> int:
    return STATUSES.get(error.code, 400)


def worded(error: CompanionError, language: str) -> dict[str, Any]:
    return {"type": "error", "code": error.code, "message": on_screen(error, language)}
