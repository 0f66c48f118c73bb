import pytest

from tests.handouts import samples

pytestmark = pytest.mark.slow


def test_the_kept_samples_are_what_an_export_writes_today(tmp_path):
    samples.write(tmp_path)
    fresh, kept = samples.read(tmp_path), samples.read(samples.FOLDER)
    stale = sorted(name for name in fresh | kept if fresh.get(name) != kept.get(name))
    assert len(fresh) > 3
    assert stale == [], "Run: python -m tests.handouts.samples"
