"""A table's two evenings, as scripts for synthetic voices."""
