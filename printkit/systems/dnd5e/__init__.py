"""What the fifth edition needs beyond data: spellcasting, and figures that follow from others."""
