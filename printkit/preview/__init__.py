"""The live preview: a local page that shows the real PDFs and redraws on save."""
