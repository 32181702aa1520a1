"""The page about other players."""

from emberhold.content.atlas import Atlas
from emberhold.game.help.pages import Text, table, topic
from emberhold.game.social import boards, channels, mail, tells, writing
from emberhold.rules.rulebook import Rules


@topic("company", also="communication, talking, players", see="channels, mail, ignore, report")
def company(rules: Rules, atlas: Atlas) -> Text:
    """Talking and writing to other players, and what to do about a nuisance."""
    yield table(
        "Command | Reaches",
        [
            ("`say`", "everyone here, as do `emote` and the `socials`"),
            ("`whisper`", "one person here"),
            ("`shout`", "the rooms round about"),
            ("`tell`", f"one player anywhere; `tells` keeps your last {tells.MOST_TELLS}"),
            ("`ptell`", "your party"),
            ("`newbie`", f"a channel; `history` keeps its last {channels.MOST_KEPT} lines"),
            ("`mail`", "one player, in the game or not"),
            ("`post`", "whoever reads that board"),
        ],
    )
    yield f"""A letter, a notice or a description holds {writing.LONGEST_TEXT} characters. For
        more than one line, use a `draft`. A mailbox holds {mail.MOST_LETTERS} letters, of which
        {mail.MOST_FROM_ONE} may be from one sender, and {mail.MOST_UNREAD_FROM_ONE} of those
        unread. A board holds {boards.MOST_NOTICES} notices, {boards.MOST_FROM_ONE} from each
        player; when it is full, the oldest gives way.

        If someone is a nuisance, `ignore` stops all of this from them, and `report` sends the
        staff what they said to you. They are told of neither.

        > newbie Where do I start?
        > ignore bram"""
