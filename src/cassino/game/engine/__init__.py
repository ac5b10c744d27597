"""The compiled board and move generator, on which every match and every search plays."""
