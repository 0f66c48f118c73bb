"""Slow work runs in processes of its own. On a thread it would share the interpreter's lock, and stall the dice.

``process`` is the server's end of a worker and ``__main__`` the other, ``lanes`` says which work goes where, and
``jobs`` and ``documents`` are the work.
"""
