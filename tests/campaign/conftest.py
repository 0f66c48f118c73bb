import sys

import pytest

from companion import packs
from companion.campaign.live import Campaign


@pytest.fixture
def path(tmp_path):
    """Windows allows no question mark in a name."""
    return tmp_path / ("Mój stół #1.companion" if sys.platform == "win32" else "Mój stół #1?.companion")


@pytest.fixture
async def campaign(path):
    created = Campaign.create(path, packs.load("krawedz"), name="Docks", language="en")
    yield created
    await created.close()
