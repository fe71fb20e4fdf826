"""PDFs. A module decides what is on each page, and the template of its name how that looks."""
