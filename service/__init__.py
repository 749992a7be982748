"""The HTTP service, and the playground that it serves."""
