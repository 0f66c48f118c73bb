"""A window of Qt's Chromium: ``qt.py WIDTH HEIGHT SWITCH...``. It runs in PyQt's own environment, never in .venv."""

import sys

from PyQt6.QtCore import QUrl
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication

width, height, *switches = sys.argv[1:]
application = QApplication(["qt", "--webEngineArgs", *switches])
view = QWebEngineView()
view.resize(int(width), int(height))
view.load(QUrl("about:blank"))
view.show()
sys.exit(application.exec())
