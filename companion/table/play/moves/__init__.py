"""A move, from its terms through its dice to its effects and the prompts that they open."""
