"""Setting matches up, playing them, and what follows one."""
