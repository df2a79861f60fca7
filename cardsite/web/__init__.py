"""What every request passes through: guards, rates, headers, static files and health."""
