"""The views of the DM screen: its blocks, their tables, and the panels that hold them."""
