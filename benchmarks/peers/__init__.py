"""medrounds beside the tools that its users would otherwise pick."""
