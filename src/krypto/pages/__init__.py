"""The pages: their HTML, CSS and JavaScript, and the one function that assembles them."""
