"""How `network.NetworkView` draws: `diagram` says what, `layout` where, and `painter` how."""
