"""Each engine is the one that it stands for, and the other tests would hear of a script's error in it."""

import pytest

from tests.platforms.page import wait
from tests.platforms.spy import FAULTS
from tests.support.server import PHONE_HOST

FAULTY = "() => document.head.append(Object.assign(document.createElement('script'), { src: '/faulty.js' }))"


@pytest.mark.parametrize(
    ("engine", "agent"), [("obs", "Chrome/102."), ("webkit", "AppleWebKit/605."), ("firefox", "Firefox/")]
)
def test_an_error_and_a_rejection_are_heard(server, open_window, agent):
    window = open_window("engine", server.link("watch", PHONE_HOST), (360, 740)).window
    assert agent in window.run("() => navigator.userAgent")
    assert window.run("() => [innerWidth, innerHeight, isSecureContext]") == [360, 740, False]
    assert window.run(FAULTS) == []
    window.run(FAULTY)
    wait(lambda: window.run(FAULTS), lambda faults: len(faults) == 2)
    window.reload()
    thrown, rejected = window.run(FAULTS)
    assert "thrown" in thrown and "rejected" in rejected
    window.run("() => { sessionStorage.faults = '[]'; }")
