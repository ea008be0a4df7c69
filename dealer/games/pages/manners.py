"""Table manners: one wording for the screen, the printed rule book and the guide."""

TITLE = "Table manners"
LEAD = "These customs keep a friendly game friendly. Where the host has a rule, that comes first."
MANNERS = {
    "Betting": (
        "Wait for your turn, even to fold. Acting early tells the others something.",
        "Say what you are doing before you move your chips. What you say in turn stands.",
        "Make a raise in one motion, or say the amount first. Don't call and then reach for more.",
        "Put your bet in front of you, where it can be counted. Don't throw it into the pot.",
    ),
    "Cards": (
        "Keep your cards on the table and in sight. It is up to you to protect them.",
        "Play your own hand. Don't ask for advice during a hand, and don't give any.",
        "Once you have folded, keep quiet about what you had, and leave the discards alone.",
        "If you show your cards to one player, show them to everyone.",
        "At the showdown, turn a winning hand over at once. Don't keep the loser waiting.",
    ),
    "Dealing": (
        "Before anyone antes, name the game, what is wild and how the pot is split.",
        "If someone has not played the game before, explain it before you deal.",
        "Offer the deck for a cut, and deal low so that no card shows.",
        "Speak up as soon as you see a mistake, even one in your favour.",
    ),
    "Money": (
        "Keep your chips on the table, with the big ones where everyone can see them.",
        "Tell the host about every rebuy and every loan when it happens.",
        "If you have to leave early, say so well ahead. Settle up before you go.",
    ),
    "Company": (
        "Follow the hand, so that nobody has to tell you that it is your turn.",
        "Keep food and drinks away from the cards and chips.",
        "Win and lose with good grace. Don't tell people how they should have played.",
        "When players disagree, the host decides. Save the argument for after the game.",
    ),
}
