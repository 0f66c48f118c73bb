"""What the commands, effects and prompts of every game do. A mechanism's own are in its folder."""
