"""What lies on the table in each mode, a file for each.

A view has `draw(canvas, game)`, for the rows between the score bar and the hint, and
`describe(game)`, which gives phrases as `Screen.describe` does.
"""
