"""A deck on its way out: a PDF to print and cut, and pictures for Tabletop Simulator and print shops."""
