return { id = "numbers", description = "Leans on whatever C libraries and processors do differently with numbers." }
