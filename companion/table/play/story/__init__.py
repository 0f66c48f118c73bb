"""What the GM runs: clocks, NPCs, notes and the evening itself."""
