"""`willshaw review`: a teacher marks explanations and overrides scores."""
