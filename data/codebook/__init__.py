"""The codebook, its types of variable, and labels as people type them."""
