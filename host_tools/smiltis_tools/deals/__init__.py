"""Measures the deals that the firmware makes."""
