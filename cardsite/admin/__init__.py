"""The admin site, and its operators' roles."""
