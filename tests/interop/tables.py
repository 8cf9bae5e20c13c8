"""A CSV export as Python's own reader takes it."""

import csv
import re
from pathlib import Path

from readers import Json

NUMBER_COLUMNS = ["qx", "qy", "qz", "qw", "x", "y", "z", "sx", "sy", "sz"]


def rock_of(row: dict[str, str]) -> tuple[str, str, list[float]]:
    if "Transform" in row:
        numbers = re.findall(r"[XYZW]=(-?[\d.]+)[,)]", row["Transform"] + row.get("Cell", ""))
        return row["Name"], row["Prefab"], list(map(float, numbers))
    columns = NUMBER_COLUMNS + [column for column in row if column.startswith("cell_")]
    return row["id"], row["prefab"], [float(row[column]) for column in columns]


def agrees(file: Path, placements: Json) -> bool:
    """A name that a spreadsheet would run as a formula must have gained an apostrophe."""
    names = [re.sub(r"^(?=[=+@-])", "'", prefab["name"]) for prefab in placements["prefabs"]]
    wanted = [(rock["id"], names[rock["prefab"]],
               rock["rotation"] + rock["position"] + rock["scale"] + rock.get("cell", []))
              for rock in placements["rocks"]]
    with file.open(encoding="utf-8-sig", newline="") as text:
        return [rock_of(row) for row in csv.DictReader(text)] == wanted
