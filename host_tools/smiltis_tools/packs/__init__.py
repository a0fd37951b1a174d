"""Builds language packs."""
