"""What the panel shows, and where a press goes. Nothing here touches a pin or a file."""
