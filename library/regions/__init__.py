"""Lines become scores, regions and rows. `analysis.analyse_regions` is the way in."""
