"""The presets and options in plain words, for clients that let people choose rules."""

from typing import NamedTuple


class PresetWords(NamedTuple):
    name: str
    description: str


class OptionWords(NamedTuple):
    name: str
    description: str
    meanings: tuple[str, ...]  # of each value, in the engine's order


PRESET_WORDS = {
    "naija": PresetWords(
        "Naija",
        "The Nigerian game. Two dice, each a move of its own, and no safe squares. A piece that "
        "captures goes straight home.",
    ),
    "masters": PresetWords(
        "Masters",
        "The Masters convention. One die, a six is counted out from the start square, and two "
        "pieces together block the way.",
    ),
    "box": PresetWords(
        "Boxed set", "What many boxed sets print. One die, blocks, and safe starts and stars."
    ),
    "app": PresetWords(
        "Phone app",
        "What most phone apps play. One die, safe starts and stars, another throw for a capture "
        "or for reaching home, and a third six is lost.",
    ),
    "two_houses": PresetWords(
        "Two houses",
        "How two people commonly play in Nigeria. Naija rules, with two colors each, and a lone "
        "piece cannot capture on the way.",
    ),
    "teams": PresetWords(
        "Teams",
        "Naija rules for four: red and yellow against green and blue. Whoever is home helps "
        "their partner.",
    ),
    "quick": PresetWords(
        "Quick",
        "A short game under the phone app's rules. Two pieces start out, and the first "
        "piece home wins.",
    ),
}

OPTIONS = {
    "dice_count": OptionWords(
        "Dice", "How many dice make a throw.", ("One die.", "Two dice, each a move of its own.")
    ),
    "entry_rolls": OptionWords(
        "Coming out", "Which faces bring a piece out of base.", ("Only a six.", "A one or a six.")
    ),
    "entry": OptionWords(
        "First square",
        "Where a piece stops when it comes out.",
        ("On its start square.", "The die is counted, with the start square as the first."),
    ),
    "blocks": OptionWords(
        "Blocks",
        "Whether two or more pieces of one color on a square stop opponents.",
        ("Pieces never bar the way.", "Opponents can neither land on a pair nor pass it."),
    ),
    "safe_squares": OptionWords(
        "Safe squares",
        "Where no piece can be captured.",
        (
            "Nowhere on the track.",
            "The four start squares.",
            "The start squares and the stars.",
            "Its own start square, for each color.",
        ),
    ),
    "capturer_goes_home": OptionWords(
        "Capturer goes home",
        "Whether a piece that captures goes straight home.",
        ("It stays where it lands.", "It has finished, and goes home at once."),
    ),
    "stack_capture": OptionWords(
        "Capturing a stack",
        "What happens on landing on several opposing pieces.",
        (
            "All of them go back to base.",
            "One of each color goes back to base.",
            "Only a piece that is alone in its color there goes back to base.",
        ),
    ),
    "must_use_both_dice": OptionWords(
        "Use both dice",
        "Whether a first move may strand the other die. True needs two dice.",
        ("Any legal move may come first.", "If both dice can be played, they must be."),
    ),
    "third_six_forfeits": OptionWords(
        "Third six",
        "Whether a third throw of sixes in a row is lost.",
        ("Sixes may go on without limit.", "It is not played, and the turn ends."),
    ),
    "throw_again_on_capture": OptionWords(
        "Throw for a capture",
        "Whether a capture earns another throw.",
        ("A capture earns no throw.", "A capture earns another throw."),
    ),
    "throw_again_on_home": OptionWords(
        "Throw for home",
        "Whether bringing a piece home earns another throw.",
        ("Reaching home earns no throw.", "Reaching home earns another throw."),
    ),
    "first_player": OptionWords(
        "First player",
        "How the first player is chosen.",
        ("By lot.", "Everybody throws a die, and the highest starts."),
    ),
    "sides": OptionWords(
        "Sides",
        "Which colors win together. With sides, red and yellow play green and blue.",
        (
            "Each color plays for itself.",
            "Two players take two colors each.",
            "Four players form two teams.",
        ),
    ),
    "play_for_places": OptionWords(
        "Play for places",
        "Whether the others play on once a color is home. True needs no sides, and all "
        "four pieces to win.",
        ("The first color home ends the game.", "The game goes on until one color is left."),
    ),
    "pieces_to_win": OptionWords(
        "Pieces to win",
        "How many pieces a side must bring home, for each of its colors.",
        ("All four.", "One.", "Two.", "Three."),
    ),
    "pieces_out": OptionWords(
        "Pieces out",
        "How many pieces of each color begin on its start square. No more than the stack limit.",
        ("None.", "One.", "Two."),
    ),
    "stack_limit": OptionWords(
        "Stack limit",
        "How many pieces of one color may stand on a track square that is not safe.",
        ("Any number.", "Only one.", "Two."),
    ),
    "lone_piece_plays_sum": OptionWords(
        "Lone piece",
        "Whether a piece that alone can play both dice captures with the first. True needs "
        "two dice.",
        (
            "It may capture with either die.",
            "It passes on, and captures only where both dice take it.",
        ),
    ),
}
