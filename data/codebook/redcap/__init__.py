"""REDCap: a data dictionary as a codebook, and values as a file that REDCap imports."""
