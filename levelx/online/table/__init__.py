"""An online table and what can happen at it. Nothing here touches the database or the clock."""
