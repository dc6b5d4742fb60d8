"""Lines become scores, regions and rows. `survey.survey` is the way in."""
