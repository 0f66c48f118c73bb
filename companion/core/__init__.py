"""What every game has, and the protocols that the ways of rolling and the mechanisms fill in. No I/O.

The names that nearly every rule needs can be imported from here.
"""

from companion.core.commands import Command as Command
from companion.core.errors import Refusal as Refusal
from companion.core.mechanism import Extra as Extra
from companion.core.model import Id as Id
from companion.core.pack import Move as Move
from companion.core.pack import Pack as Pack
from companion.core.pack import Paper as Paper
from companion.core.prompts import Cause as Cause
from companion.core.state import Json as Json
from companion.core.state import Sheet as Sheet
from companion.core.state import State as State
from companion.core.state import Words as Words
from companion.core.turn import Turn as Turn
