"""Card Ordeals, from T13 by C.J. Moseley: chases, fights, debates and locks."""
