"""Characters: their sheets, who holds them, and what happens to them."""
