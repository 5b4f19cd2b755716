"""An Ordeal, told in the present as a commentator would: what changed things, and none of the bookkeeping."""
