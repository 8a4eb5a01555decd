"""The last step: pieces are imposed on sheets, and become PDFs, other files and the record of what is printed."""
