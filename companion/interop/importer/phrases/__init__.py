"""The phrases that a move is made of: its trigger, its roll and the marks of its outcomes."""
