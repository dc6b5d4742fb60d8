"""What a file holds besides its printed pages: annotations, links, attachments and an outline."""
