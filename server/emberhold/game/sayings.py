"""Words and phrases that people try, and that are no command's own."""

import re

from emberhold.text import words

GOING = words.keywords(
    "ascend board climb crawl cross descend dive drop duck follow head hop jump leap mount move "
    "ride row run sail scramble slide squeeze step swim swing take travel use wade"
)
# Each may mean something else than leaving: `move barge`, `duck down`.
PERHAPS_GOING = words.keywords("drop duck follow move swing take use")
EATING = words.keywords("bite consume drink sip swallow")
MAKING = words.keywords(
    "assemble boil build create distil distill fashion grind hammer knit prepare render roast "
    "spin steep twist weave whittle"
)
FIGHTING = words.keywords("bash beat kick murder punch slash slay tackle wrestle")
LOOKING = words.keywords(
    "check exam examine feel find investigate look l observe peek peer rummage see smell "
    "sniff study survey taste touch view watch"
)
TAKING = words.keywords("collect fetch lift nick pocket snatch steal")
SPEAKING = words.keywords("address converse hail hello hi interrogate question")
LOST = re.compile(
    r"(what|where) (now|next|to do|(do|should|can) i (do|go)( now| next)?)"
    r"|(im|i am) (lost|stuck)|lost"
)
GATHERING = words.keywords("collect cut dig pluck pull reap snip uproot")
POLITENESS = re.compile(
    r"^(please |i (want|would like|wish) to |(i )?try to |let me |can i |i (?=\w+ ))+", re.I
)
AFTERTHOUGHT = re.compile(r"(,? please)?[.!?]*$", re.I)
# A question, or what may be only a remark: `can I sell all?`, `I shout a lot`.
MUSING = re.compile(r"\bcan i |^i (?!(want|would like|wish|try) to )|\?[.!]*$", re.I)
# The commands that only tell the player something.
HARMLESS = words.keywords(
    "assess commands equipment exits help hint inventory list look map odds places purse recipes "
    "review route sheet skills time topics tracks value weather who wounds"
)
_MEANINGS = {
    "look": "where am i, where, location, look around me, look about",
    "sheet": "who am i, level, xp, experience, class, character",
    "skills": "abilities",
    "inventory": "items, bag, what do i have, what have i got, what am i carrying, check bag, "
    "check my bag, check inventory, check my inventory",
    "wounds": "how am i",
    "list": "whats for sale, what is for sale, what do you sell, what do you have",
    "exits": "scan",
    "go back": "back, return",
    "review 1": "repeat",
    "thank": "thank you, thanks",
    "gather": "harvest everything, gather everything, pick everything",
    "tracks": "work, jobs, goals, tasks, objectives, progress",
    "fulfill": "arrive, done, finish, complete, finish quest, complete quest, turn in, "
    "turn in quest",
    "help": "tutorial, instructions",
    "weather": "look sky, look at sky, look at the sky, look up",
}
PHRASES = {said: meant for meant, every in _MEANINGS.items() for said in every.split(", ")}
PRESSING = frozenset({"keep going", "go on", "carry on", "again", "try again", "roll", "yes", "y"})
HOLDING = frozenset({"no", "enough", "thats enough", "give up", "keep it", "done", "finish"})
AGREEING = re.compile(
    r"((yes|aye|ok|okay|sure|please|i will|(ill|i will) (help( you)?|do it|take it))( |$))+"
)
# How a line begins, and the command that the rest of it is given to.
OPENINGS = (
    (re.compile(r"how much (?:for|is|are) (?:my )?(.+?)(?: worth)?"), "value"),
    (re.compile(r"teach me (?:to |about )?(.+)"), "learn"),
    (re.compile(r"(?:what is|what are|whats|who is|id|identify) (.+?)(?: good)?(?: for)?"), "look"),
    (re.compile(r"(?:peek|peer|glance) (.+)"), "look"),
    (re.compile(r"(?:the )?way to (.+)"), "route"),
    (re.compile(r"(?:goto(?: to)?|(?:head|return|travel) to) (.+)"), "go to"),
    (re.compile(r"((?:how|what|why) .+)"), "help"),
)
OWN_BODY = re.compile(r"\b(my(self)?( own)?)( (left|right))?( (head|chest|arms?|legs?|wounds?))?$")
# By the verb alone, whatever follows it.
ADVICE = {
    **dict.fromkeys(("haggle", "bargain"), "Prices allow for your Persuasion as it is."),
    "compare": "`look` at each, or see `equipment`.",
    "wimpy": "Nothing runs away for you. When a fight turns bad, `flee` or `yield`.",
    "hunt": "Find a beast and `consider` it, then `attack`. `hint` finds work.",
}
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
    **dict.fromkeys(("recall", "home"), "To walk to a place that you know, `go to` and its name."),
}
