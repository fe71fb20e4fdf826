"""Long random comparisons of the product with separately written models of it."""
