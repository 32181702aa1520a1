import random

VERBS = (
    "tell reply tells whisper shout ptell emote bow describe ignore unignore channels history "
    "newbie chat @staff mail board read post unpin draft write send bug typo report @reports"
)
WORDS = (
    "ada bram gwen me crier someone read reply delete all close to on off join leave newbie "
    "description undo discard 1 2 0 -1 #1 ² {actor} `x` % ' , é"
)


def test_no_run_of_these_commands_raises_or_loses_step_with_the_database(town, ada, bram, gm):
    chance, verbs, words = random.Random(5), VERBS.split(), WORDS.split()
    for _ in range(1500):
        player = chance.choice((ada, bram, gm))
        if not player.connected:
            player.logs_in()
        line = " ".join([chance.choice(verbs), *chance.choices(words, k=chance.randrange(4))])
        assert player.types("quit" if chance.random() < 0.1 else line), line
        town.wait(5)
        if chance.random() < 0.01:
            town.restart()
