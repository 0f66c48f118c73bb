"""A draft of a game, tried out: at a table that is in no campaign, and on paper. Nothing here is stored."""

from companion.editor.trial.paper import printed as printed
from companion.editor.trial.screens import trial as trial
