"""Phones as private hands: who may sit, what each is sent, and the server that carries it."""
