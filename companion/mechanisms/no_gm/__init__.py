from companion.core.mechanism import Mechanism


class NoGm(Mechanism):
    """The table can do without a GM: players start and end game sessions, cut scenes, and dismiss their prompts."""

    key = "no_gm"
    only_setting = "allowed"
    lets_players = ("session.start", "session.end", "story.mark", "xcard.clear", "prompt.dismiss")

    allowed: bool = False
