"""`willshaw serve status`: how the class is doing right now."""
