"""Making a move in the browser, as a person does."""


def tap(visitor, selector):
    box = visitor.page.locator(selector).bounding_box()
    visitor.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def press_a_move(visitor):
    """The last capture on offer, or else the last move."""
    captures = visitor.page.locator(".move.capture")
    (captures if captures.count() else visitor.page.locator(".move")).last.click()


def move_with_button(visitor, game):
    """Plays one move, and returns the game as the API then gives it."""
    visitor.catch_up(game)
    assert visitor.board() == game["pieces"]
    with visitor.page.expect_response("**/moves") as answer:
        press_a_move(visitor)
    return answer.value.json()
