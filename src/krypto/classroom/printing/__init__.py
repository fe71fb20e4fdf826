"""PDFs. Python decides what is on each page, and the typst templates decide how it looks."""
