"""The console's game editor. Only a worker imports its modules.

The page is given a whole game as plain data (``opening``) and the ``forms`` of its parts. What it sends back is a list
of ``changes``, which is kept as the draft, put through ``checking``, and in the end written by ``saving``.
"""
