from companion.core.mechanism import Mechanism


class NoGm(Mechanism):
    """The table can do without a GM: players run the game session, and answer what a GM would be asked."""

    key = "no_gm"
    only_setting = "allowed"
    lets_players = ("session.start", "session.end", "story.mark", "xcard.clear", "prompt.answer", "prompt.dismiss")

    allowed: bool = False
