"""The ways of rolling: what a move's `roll` may say. Each module has one way's terms, dice, outcome and odds."""

from companion.core.rolling import Way
from companion.rolls import (
    bond,
    challenge,
    check,
    flat,
    harm,
    none,
    number,
    opposed,
    oracle,
    pool,
    progress,
    recognition,
    save,
    stat,
)

WAYS: dict[str, Way] = {
    way.name: way()
    for way in (
        stat.StatRoll,
        bond.BondRoll,
        number.NumberRoll,
        harm.HarmRoll,
        flat.FlatRoll,
        check.CheckRoll,
        recognition.RecognitionRoll,
        opposed.OpposedRoll,
        none.NoRoll,
        save.SaveRoll,
        pool.PoolRoll,
        challenge.ChallengeRoll,
        progress.ProgressRoll,
        oracle.OracleRoll,
    )
}
