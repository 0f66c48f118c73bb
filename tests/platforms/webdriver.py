"""A window of WebKit or Firefox, driven by Selenium. Both need a display."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.keys import Keys

from tests.platforms.debian import CACHE
from tests.support.server import PHONE_HOST, until

GECKODRIVER = CACHE / "geckodriver"
# Otherwise the window's own buttons keep it wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: 0; }"
FINGER, MOUSE = 1, 6


class Window:
    def __init__(self, driver, size):
        self._driver = driver
        try:
            self.resize(size)
        except BaseException:
            self.close()
            raise

    def open(self, url):
        self._driver.get(url)

    def reload(self):
        self._driver.refresh()

    def run(self, function, *arguments):
        return self._driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, text):
        webdriver.ActionChains(self._driver).send_keys(text.replace("\n", Keys.RETURN)).perform()

    def screenshot(self):
        return self._driver.get_screenshot_as_png()

    def close(self):
        self._driver.quit()


class WebKit(Window):
    """WebKitGTK, which is Safari's engine."""

    def __init__(self, folder, size):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
        options.add_argument("--automation")
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0" / "gtk.css").write_text(NARROW_TOOLBAR, encoding="utf-8")
        (folder / "hosts").write_text(f"127.0.0.1 localhost {PHONE_HOST}\n", encoding="utf-8")
        settings = {
            "XDG_CONFIG_HOME": str(folder),
            "LD_PRELOAD": "libnss_wrapper.so",
            "NSS_WRAPPER_HOSTS": str(folder / "hosts"),
            "NO_AT_BRIDGE": "1",
            "no_proxy": "*",
        }
        log = folder / "browser.log"
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), log_output=str(log), env=os.environ | settings
        )
        super().__init__(webdriver.WebKitGTK(options=options, service=service), size)

    def resize(self, size):
        def inner():
            return tuple(self.run("() => [innerWidth, innerHeight]"))

        toolbar = self._driver.get_window_size()["height"] - inner()[1]
        self._driver.set_window_size(size[0], size[1] + toolbar)
        until(lambda: inner() == size)


class Firefox(Window):
    def __init__(self, folder, size):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        options.enable_bidi = True
        options.set_preference("network.dns.localDomains", PHONE_HOST)
        options.set_preference("network.proxy.type", 0)
        options.set_preference("ui.primaryPointerCapabilities", FINGER if size[0] < size[1] else MOUSE)
        log = folder / "browser.log"
        service = webdriver.FirefoxService(str(GECKODRIVER / "bin" / "geckodriver"), log_output=str(log))
        super().__init__(webdriver.Firefox(options=options, service=service), size)

    def resize(self, size):
        """Its window is never as narrow as a phone, but its page can be."""
        viewport = {"width": size[0], "height": size[1]}
        self._driver.browsing_context.set_viewport(context=self._driver.current_window_handle, viewport=viewport)
