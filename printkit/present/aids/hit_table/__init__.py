"""The views of the hit table: all that can harm the party, with its odds, and a place to mark damage."""
