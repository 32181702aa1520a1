"""Words and phrases that people try, and that are no command's own."""

import re

from emberhold.text import words

GOING = words.keywords(
    "ascend board climb crawl cross descend dive drop duck follow head hop jump leap mount move "
    "ride row run sail scramble slide squeeze step swim swing take travel use wade"
)
EATING = words.keywords("bite consume drink sip swallow taste")
MAKING = words.keywords(
    "assemble boil build create distil distill fashion grind hammer knit prepare render roast "
    "spin steep twist weave whittle"
)
FIGHTING = words.keywords("bash beat kick murder punch slash slay tackle wrestle")
LOOKING = words.keywords(
    "check exam examine feel find investigate look l observe peek peer rummage see smell "
    "sniff study survey touch view watch"
)
TAKING = words.keywords("collect fetch lift nick pocket snatch steal")
SPEAKING = words.keywords("address converse hail hello hi interrogate question")
LOST = re.compile(
    r"(what|where) (now|next|to do|(do|should|can) i (do|go)( now| next)?)"
    r"|(im|i am) (lost|stuck)|lost"
)
GATHERING = words.keywords("collect cut dig pluck pull reap snip uproot")
POLITENESS = re.compile(
    r"^(please |i (want|would like|wish) to |(i )?try to |let me |can i |i (?=\w+ ))+|,? please$"
)
_MEANINGS = {
    "look": "where am i, where, location, look around me, look about",
    "sheet": "who am i, level, xp, experience, class, character",
    "skills": "abilities",
    "inventory": "items, bag",
    "tracks": "work, jobs, goals, tasks, objectives, progress",
    "fulfill": "done, finish, complete, finish quest, complete quest, turn in, turn in quest",
    "help": "tutorial, instructions",
    "weather": "look sky, look at sky, look at the sky, look up",
}
PHRASES = {said: meant for meant, every in _MEANINGS.items() for said in every.split(", ")}
ANSWERS = {
    "again": "To repeat your last line, type `!`.",
    "undo": "What is done is done.",
    "save": "Everything is saved as you go.",
    "wait": "Time passes by itself. You could `rest`, or ask for a `hint`.",
    **dict.fromkeys(
        ("yes", "no", "ok", "okay"),
        "Nothing is waiting on that. To take work, `accept`; to speak, begin with `say`.",
    ),
    **dict.fromkeys(("hello", "hi", "hey"), "To speak, begin with `say`, or `talk` to someone."),
    **dict.fromkeys(("back", "go back"), "Name the way to go; `exits` lists them."),
}
