"""Runs the Smiltis firmware on a computer, by faking the wires under its drivers."""
