"""Playing the real scenes by program, for the self-test, the pictures and the tests."""
