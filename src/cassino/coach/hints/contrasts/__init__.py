"""Claims that compare two moves, each in favour of the better. They are stored as other claims are.

What a card "can take" is on the table as the move leaves it. `takers` are unseen cards, and `known` says that
the other hand must hold them.
"""
