"""What the gadget keeps in flash. docs/storage.md gives the formats."""
