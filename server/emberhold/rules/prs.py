"""The Progressive Resolution System: what a roll is worth and what a total amounts to."""

from functools import lru_cache

from emberhold.rules.rulebook import Prs
from emberhold.rules.terms import Result, SkillRank, Tier

DIE = 100


@lru_cache(maxsize=512)
def rank_of(prs: Prs, base_skill: int) -> SkillRank:
    reached = (rank for rank in reversed(SkillRank) if base_skill >= prs.ranks[rank].skill)
    return next(reached, SkillRank.NOVICE)


@lru_cache(maxsize=512)
def stages_for(prs: Prs, base_skill: int) -> int:
    return prs.ranks[rank_of(prs, base_skill)].stages


def effective(prs: Prs, modified_skill: int) -> int:
    return max(prs.least, min(prs.most, modified_skill))


def result_of(prs: Prs, roll: int, effective_skill: int) -> Result:
    critical = roll % prs.critical_every == 0
    if roll <= effective_skill:
        return Result.CRITICAL_SUCCESS if critical else Result.SUCCESS
    return Result.CRITICAL_FAILURE if critical else Result.FAILURE


@lru_cache(maxsize=512)
def tier_of(prs: Prs, total: int) -> Tier:
    reached = (tier for tier, lowest in prs.tiers.items() if total >= lowest)
    return max(reached, key=lambda tier: tier.step, default=Tier.CATASTROPHIC)


def best_total(prs: Prs, stages: int) -> int:
    return stages * max(prs.points.values())
