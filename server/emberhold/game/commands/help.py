"""Asking for help, and reading long answers."""

from emberhold.game import paging, scopes
from emberhold.game.amounts import between, is_figures
from emberhold.game.bodies import Npc
from emberhold.game.help import layout
from emberhold.game.help.library import Library, library_for
from emberhold.game.help.pages import Block, Kind, Page, table
from emberhold.game.help.verbs import by_subject
from emberhold.game.hints.gazetteer import spoken
from emberhold.game.parser import command
from emberhold.game.review import MOST_MESSAGES
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style, plain

FIRST_PAGE = "start"
LONGEST_QUESTION = 200  # characters; the rest is not read
MOST_FOUND = 7
USUALLY_REVIEWED = 5
WORTH_LISTING = 0.2  # of the best page's score


@command("help|man", "help|man <subject:text>", "help search|find <about:text>")
def help_(turn: Turn, subject: str = "", about: str = "") -> None:
    """Read about a command, a rule or a skill, or ask in your own words.

    `topics` lists the rules and `commands` the commands. Put `search` first to list every page
    that fits, even when one has that very name. A question mark will do for the verb.

    > help pick
    > help stamina
    > help how do I open a lock
    > help search rope
    """
    library = library_for(turn.player)
    asked = (about or subject or FIRST_PAGE)[:LONGEST_QUESTION]
    if not about and (pages := library.named(asked) or library.begun(asked)):
        return _read(turn, pages, library.sharing(asked))
    root = asked.lower().removesuffix("ing")  # selling, hiding, running
    for stem in (root, f"{root}e", root[:-1]) if subject and root != asked.lower() else ():
        if len(stem) > 2 and (pages := library.named(stem)):
            return _read(turn, pages, library.sharing(stem))
    typed = words.keywords(words.bare(asked))
    for npc in scopes.others(turn) if subject and typed else ():
        if isinstance(npc, Npc) and typed <= npc.words:
            advice = commands_marked(f"`talk to {spoken(npc.spec)}`, or ask for a `hint`")
            return turn.tell("To see what {the npc} wants, {advice}.", npc=npc, advice=advice)
    return _search(turn, library, asked, listing=bool(about))


def _read(turn: Turn, pages: list[Page], others: list[str], lead: str = "") -> None:
    me = turn.player
    paging.show(turn, lead + layout.shown(pages, others, paging.width_for(me), me.reader))


def _search(turn: Turn, library: Library, asked: str, listing: bool) -> None:
    hits = library.search(asked)
    near = None if library.named(asked) else library.nearest(asked)
    guess = commands_marked(f" Did you mean `help {near}`?") if near else ""
    if not hits:
        advice = guess or commands_marked(" `topics` and `commands` list what there is.")
        raise Refused(
            "No help mentions {asked}.{advice}", asked=words.excerpt(asked), advice=advice
        )
    found: dict[str, Page] = {}
    for page, score in hits:
        if score >= WORTH_LISTING * hits[0][1] and (listing or len(found) < MOST_FOUND):
            found.setdefault(page.name, page)
    if len(found) == 1 and not listing:
        return _read(turn, [hits[0][0]], [], f"The nearest to {words.excerpt(asked)}:\n")
    rows = ((f"`help {name}`", page.summary) for name, page in found.items())
    return _list(turn, f"Help on {words.excerpt(asked)}, best first.{guess}", table("|", rows))


def _list(turn: Turn, heading: str, *blocks: Block) -> None:
    me = turn.player
    shown = (layout.block_shown(block, paging.width_for(me), me.reader) for block in blocks)
    paging.show(turn, "\n".join((heading, *shown)))


@command("commands", "commands <subject:text>", "help commands", "help commands <subject:text>")
def commands(turn: Turn, subject: str = "") -> None:
    """List the commands by subject, or say what each of one subject's does.

    > commands
    > commands things
    """
    grouped = by_subject(library_for(turn.player).pages)
    if not subject:
        rows = ((name, ", ".join(f"`{p.name}`" for p in pages)) for name, pages in grouped.items())
        advice = "For one of them, `help get`. For a whole subject, `commands things`."
        return _list(turn, Style.TITLE("Commands"), table("|", rows), advice)
    typed = words.split(subject[:LONGEST_QUESTION])
    names = [name for name in grouped if words.matches(typed, words.keywords(name))]
    if not names and typed != ["all"]:
        raise Refused("The subjects are: {names}.", names=", ".join(grouped).lower())
    blocks: list[Block] = []
    for name in names or grouped:
        summaries = table("|", ((f"`{page.name}`", page.summary) for page in grouped[name]))
        blocks += (Style.TITLE(name), summaries)
    return _list(turn, str(blocks[0]), *blocks[1:])


@command("topics|rules", "help topics|rules|index")
def topics(turn: Turn) -> None:
    """List the pages of rules and advice.

    > topics
    """
    pages = [page for page in library_for(turn.player).pages if page.kind is Kind.TOPIC]
    rows = sorted((f"`{page.name}`", page.summary) for page in pages)
    _list(turn, commands_marked("Put `help` before any of these:"), table("|", rows))


@command("more", "more <amount:word>")
def more(turn: Turn, amount: str = "") -> None:
    """Read on in a long reply. Enter does the same, straight after a page.

    Any other command simply runs, and `more` still finds your place afterwards. `set page`
    changes the length of a page, or turns paging off.

    > more
    > more all
    """
    if amount.lower() not in ("", "all"):
        raise Refused("Try `more`, or `more all`.")
    if not turn.world.links[turn.player.id].unread:
        raise Refused("There is no more to read.")
    paging.turn_page(turn, to_the_end=bool(amount))


@command("review|recall", "review|recall <which:text>")
def review(turn: Turn, which: str = "") -> None:
    """Repeat your latest messages, oldest first. They are kept while `set reader` is on.

    Give a number for that many, or words for the latest that have them.

    > review
    > review 1
    > review warden
    """
    me = turn.player
    if not me.reader:
        raise Refused("Messages are kept for review only after `set reader on`.")
    kept = list(turn.world.review.kept.get(turn.world.links[me.id].connection, ()))
    count = USUALLY_REVIEWED
    if is_figures(which):
        count = between(which, 1, MOST_MESSAGES)
    elif which:
        kept = [text for text in kept if which.casefold() in plain(text).casefold()]
    turn.script.reviewable = False
    nothing = f"No recent message has {words.excerpt(which)} in it." if which else "Nothing yet."
    paging.show(turn, "\n".join(kept[-count:]) or nothing)
