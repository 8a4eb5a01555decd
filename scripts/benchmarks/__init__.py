"""The parts of `make bench`. Each runs in an empty folder, and makes its own inputs from a seed."""
