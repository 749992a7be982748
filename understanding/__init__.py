"""A line → a `Reading`. Nothing here judges an action or words a reply."""
