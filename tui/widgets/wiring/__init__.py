"""How `network.NetworkView` draws: `diagram` says what and where, and `painter` how."""
