return { id = "monkey", kind = "game", description = "Calls the whole API, in every phase, with random arguments." }
