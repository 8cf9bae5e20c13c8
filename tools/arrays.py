"""The type of every NumPy array here."""

from typing import Any

import numpy.typing

Array = numpy.typing.NDArray[Any]
