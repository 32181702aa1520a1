"""General attempts: any skill against any difficulty, as a builder or a game master sets it."""

from emberhold.content.atlas import Atlas
from emberhold.content.story import AttemptSpec
from emberhold.content.vocabulary import Narrate, Tell
from emberhold.game.attempts import orders, stages
from emberhold.game.attempts.attempt import Modifiers, Prospect, best_tool
from emberhold.game.attempts.difficulty import AgainstDifficulty
from emberhold.game.bodies import Character, Npc
from emberhold.game.conditions import holds
from emberhold.game.cues import Cue, cue
from emberhold.game.items import items_in
from emberhold.game.locks import to_hand
from emberhold.game.parser import LOCAL_VERBS, VERBS, Action
from emberhold.game.perception import company
from emberhold.game.sights import command_for
from emberhold.game.tracks import moves
from emberhold.game.tracks.sharing import with_fellows
from emberhold.game.tracks.track import Track
from emberhold.game.turn import Refused, Turn
from emberhold.rules.terms import Hit, Result
from emberhold.text import sentence, words

FILLER = words.ARTICLES | words.keywords(
    "about across along around at behind down for from in inside into my off on onto out over "
    "through to under up with"
)


class General(AgainstDifficulty):
    kind = "general"
    doing = "busy at something"

    @property
    def stamina(self) -> int:
        return self.spec.stamina

    def check(self) -> None:
        spec = self.world.atlas.attempts.get(self.attempt.target)
        if not spec or not _is_here(self.turn, spec):
            raise Refused("The chance has passed.")
        self.spec, self.difficulty = spec, spec.difficulty

    def admit(self) -> None:
        if not holds(self.world, self.spec, self.turn.actor):
            raise Refused("{why}", why=self.spec.refusal)
        if wait := self.world.flagged(self.turn.actor.id, f"tried/{self.spec.id}"):
            again = f"for another {words.duration(wait)}" if wait < float("inf") else "ever again"
            raise Refused("You have had your try. It is no use {again}.", again=again)

    @property
    def stake(self) -> str:
        spec = self.spec
        if any(not isinstance(effect, Tell | Narrate) for effect in spec.failure):
            return "failing has a price"
        return "you cannot try again at once" if spec.retry else ""

    def hopeful(self, ending: Prospect) -> bool:
        return ending.worth >= 0  # a Mixed result is a weak hit

    def circumstances(self) -> Modifiers:
        return [("the task", self.spec.modifier)]

    def opening(self) -> None:
        if moves.is_spent(self.turn.player, self.spec):
            self.turn.tell("That has been done, so this is only practice.")
        if self.spec.begin:
            self.turn.narrate(self.spec.begin)
        else:
            self.turn.narrate(
                "{Actor} {try/tries} to {task}.", task=command_for(self.world, self.spec)
            )

    def describe(self, result: Result) -> str:
        template = self.spec.stages.get(result) or self.spec.stages.get(result.plain)
        if not template:
            return super().describe(result)
        if sentence.names_anyone(template):
            self.turn.tell_others(template)
        return sentence.tell(template, {"actor": self.turn.actor}, self.turn.actor)

    def settle(self) -> None:
        turn, spec = self.turn, self.spec
        turn.show(self.verdict())
        if spec.retry:
            self.world.flag(turn.actor.id, f"tried/{spec.id}", spec.retry)
        if not holds(self.world, spec, turn.actor):  # someone else got there first
            return turn.tell("{why}", why=spec.refusal)
        hit = self.outcome(self.attempt.points).hit
        effects = {Hit.STRONG: spec.success, Hit.WEAK: spec.mixed, Hit.MISS: spec.failure}[hit]
        cue(turn, effects, Cue.for_actor(turn, spec.id, spec.origin))
        return self.conclude(spec.difficulty, attempt=spec.id)


class Called(AgainstDifficulty):
    """A roll that a game master has called for."""

    kind = "called"
    doing = "making a roll"
    stamina = 1

    @staticmethod
    def target(difficulty: int, caller: Character, track: Track | None) -> str:
        return f"{difficulty} {caller.id} {track.id if track else ''}"

    def check(self) -> None:
        difficulty, self.caller, self.track = self.attempt.target.split(" ", 2)
        self.difficulty = int(difficulty)

    def opening(self) -> None:
        self.turn.tell("The game master calls for a roll, at difficulty {n}.", n=self.difficulty)

    def settle(self) -> None:
        turn = self.turn
        line = f"{turn.actor.called()}, {self.attempt.skill_name}: {self.verdict()}"
        caller = self.world.find(Character, self.caller)
        turn.broadcast(dict.fromkeys(filter(None, (turn.actor, caller))), line)
        if track := self.world.find(Track, self.track):
            moves.make(turn, with_fellows(track), self.outcome(self.attempt.points))


def _is_here(turn: Turn, spec: AttemptSpec) -> bool:
    actor = turn.actor
    if spec.in_ and actor.holder not in spec.in_:
        return False
    if spec.npc and not any(isinstance(b, Npc) and b.kind == spec.npc for b, _ in company(actor)):
        return False
    near = (*items_in(turn.world, actor.holder), *to_hand(actor)) if spec.item else ()
    return not spec.item or any(item.kind == spec.item for item in near)


def attempts_here(turn: Turn) -> list[AttemptSpec]:
    actor, index = turn.actor, turn.world.atlas.attempts_at
    things = (*items_in(turn.world, actor.holder), *to_hand(actor))
    kinds = [npc.kind for npc in turn.world.held(Npc, actor.holder)] + [t.kind for t in things]
    places = dict.fromkeys((actor.holder, *kinds))
    return [spec for place in places for spec in index.get(place, ()) if _is_here(turn, spec)]


def words_for(atlas: Atlas, spec: AttemptSpec) -> frozenset[str]:
    thing = atlas.npcs.get(spec.npc or "") or atlas.items.get(spec.item or "")
    return words.keywords(" ".join(spec.target)) | (thing.words if thing else frozenset())


def _may_be_here(turn: Turn, verb: str) -> bool:
    """A builder's verb may be as common as `say`, so this is worth knowing cheaply."""
    world, room = turn.world, turn.actor.holder
    if not (places := world.atlas.verbs.get(verb)):
        return False
    return (
        room in places
        or any(npc.kind in places for npc in world.held(Npc, room))
        or verb in world.atlas.verbs_of_items
    )


def _local_verb(turn: Turn, line: str, order: str) -> Action | None:
    """The general attempt here that a line asks for. Those whose conditions hold come first."""
    atlas, verb_typed = turn.world.atlas, line.partition(" ")[0].rstrip(",").lower()
    near = attempts_here(turn) if _may_be_here(turn, verb_typed) else []
    here = [spec for spec in near if any(verb.split()[0] == verb_typed for verb in spec.verb)]
    if not here:
        return None
    try:
        line, own_order = orders.split(line)
    except Refused:
        if verb_typed in VERBS:
            return None  # "say hello, friend" gives no order
        raise
    typed = words.split(line)
    for spec in sorted(here, key=lambda spec: not holds(turn.world, spec, turn.actor)):
        known = words_for(atlas, spec)
        if known and len(typed) == 1 and any(not f.parts for f in VERBS.get(verb_typed, ())):
            continue  # a bare `search` is the game's own
        for verb in map(words.split, spec.verb):
            rest = [word for word in typed[len(verb) :] if word not in FILLER]
            if typed[: len(verb)] == verb and (not known or words.matches(rest, known)):
                tool = best_tool(turn.actor, spec.skill)
                return lambda: stages.begin(
                    turn, General, spec.skill, spec.id, order or own_order, tool
                )
    return None


LOCAL_VERBS.append(_local_verb)
