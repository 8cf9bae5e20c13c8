"""Sends a landscape to Scarp, and places the rocks that come back. For Unreal 5.1 and later."""
