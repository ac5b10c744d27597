"""What release 0.1.0 promised, driven only from outside. Add to these tests; never loosen one."""
