import MoonshotData

// These settle which type a name means, where a model and a framework both have it.
typealias Astronaut = MoonshotData.Astronaut
typealias CrewMember = MoonshotData.CrewMember
typealias Mission = MoonshotData.Mission
