from forsooth import tool


@tool
def organize_documents() -> bool:
    """Where a game would play the animation or call its server.

    The palace has nothing outside its own state, so there is nothing here that can go wrong.
    A game passes its own: `Engine("palace", tools={"organize_documents": ...})`.
    """
    return True
