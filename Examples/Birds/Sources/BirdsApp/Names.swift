import BirdsData

// These settle which type a name means, where a model and a framework both have it.
typealias Bird = BirdsData.Bird
