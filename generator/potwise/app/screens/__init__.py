"""One file a screen: its routes, and the long work that they hand to `background`."""
