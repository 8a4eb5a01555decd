"""Cards that leave printkit as pictures, and not on sheets: for a print shop, and for a virtual table."""
