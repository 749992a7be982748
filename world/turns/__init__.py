"""What goes into a turn and what comes out of it, and which audience may see each part."""
