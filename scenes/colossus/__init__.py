"""The scenes of Colossus."""
