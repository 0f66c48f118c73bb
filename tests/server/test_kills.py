"""The same code as ``python -m benchmarks.kills``, with fewer kills."""

import contextlib
import sqlite3

import pytest

from benchmarks import kills

pytestmark = pytest.mark.slow


def test_after_kills_every_acknowledged_command_is_there_exactly_once(home):
    path, ledger = kills.play(home, 4)
    assert kills.audit(path, ledger) == []
    assert ledger.resent

    # The audit itself must notice each kind of loss.
    ledger.acknowledged["never-stored"] = "lost"
    del ledger.acknowledged[next(iter(ledger.acknowledged))]
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM audience WHERE seq = 2")
    assert {fault.partition(":")[0] for fault in kills.audit(path, ledger)} == {
        "acknowledged and lost",
        "stored for no command, or twice for one",
        "receipt differs",
        "half applied",
    }
