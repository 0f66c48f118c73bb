"""What every game has, and the protocols that the ways of rolling and the mechanisms fill in. No I/O."""
