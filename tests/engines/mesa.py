"""A small terrain with one round cliff, far from its middle and its diagonals."""

import math

SIDE = 129  # Samples, a metre apart.
MIDDLE, RADIUS = (40, 76), 18
PLAIN, TOP = 2, 18


def height_at(across: float, along: float) -> float:
    inside = (RADIUS - math.dist((across, along), MIDDLE)) / 4 + 0.5
    return PLAIN + (TOP - PLAIN) * min(max(inside, 0), 1)
