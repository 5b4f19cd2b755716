"""From the state to what one viewer may know of it."""
