"""A sum, as people would write it."""

import re


def tidied(formula: str) -> str:
    """`d8 + (0)d4 + 1 + 1` is `d8+2`."""
    if "#" in formula:  # What follows is a label.
        return formula
    parts, depth, sum_ = [""], 0, 0
    for letter in formula:
        depth += (letter in "({[") - (letter in ")}]")
        if letter in "+-" and not depth and parts[-1].rstrip()[-1:] not in "*/%+-":
            parts.append("")
        parts[-1] += letter
    kept = ""
    for part in (re.sub(r"^([-+]?)\s*(?:\((\d+)\)(?=d))?", r"\1\2", it.strip()) for it in parts):
        if re.fullmatch(r"[-+]?(\d+|\(-\d+\))", part):
            sum_ += int(re.sub(r"[^\d]", "", part)) * (-1) ** part.count("-")
        elif not re.fullmatch(r"[-+]?0d\d+", part):
            kept += part
    return (f"{kept}{sum_:+}" if sum_ or not kept else kept).removeprefix("+")
