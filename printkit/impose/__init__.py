"""Frames to sheets: grids, marks, backs, folds and glue tabs."""
