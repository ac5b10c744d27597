"""What a network is shown of a board. Games with builds and games without each have their own features."""


class Sight:
    def __init__(self) -> None:
        self.active = [0] * 128  # The facts that hold.
        self.size = 0
        self.phase = 0
