return { id = "contract", kind = "game", description = "An empty game, whose tests pin down what the API promises." }
