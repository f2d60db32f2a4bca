"""From a player's hands to their figures, their leaks, and the cards that mend them."""
