// Uses the models of the reference apps as those apps would. The annotations are checks too.

import DecantJSON
import Foundation

func useMeals(_ path: String) throws {
  let meals: [Meal] = try load(Meals.self, path).meals
  let ingredients: [Meal.Ingredient] = meals.flatMap(\.ingredients)
  let (_, _, _): (String, String, String) = (meals[0].id, meals[0].name, meals[0].instructions)
  let (_, _): (URL?, [String]) = (meals[0].thumb, meals[0].tags)
  let byHand = Meal.Ingredient(id: 1, name: "Salt", measure: nil)
  let unmeasured = ingredients.filter { $0.measure == byHand.measure }
  say("meals", [count(meals.count), count(ingredients.count), count(unmeasured.count)])
}

func useDrinks(_ path: String, _ samplePath: String) throws {
  let drinks: [Drink] = try load(Drinks.self, path).drinks
  let sources: [URL] = drinks.compactMap(\.imageSource)
  let names: [String] = try load(Drinks.self, samplePath).drinks.map(\.name)
  say("drinks", [count(drinks.count), count(drinks.flatMap(\.ingredients).count)])
  say("image sources", count(sources.count))
  say("name of digits", .array(names.filter { Int($0) != nil }.map(JSONValue.string)))
}

func useMoonshot(_ missionsPath: String, _ objectPath: String, _ arrayPath: String) throws {
  let missions: [Mission] = try load(Missions.self, missionsPath)
  let astronauts: [String: Astronaut] = try load(Astronauts.self, objectPath)
  let days: [CalendarDay] = missions.compactMap(\.launchDate)
  let crew = missions.flatMap(\.crew)
  let found = crew.compactMap { $0.astronaut(in: astronauts) }
  let counts = [missions.count, crew.count, days.count, astronauts.count, found.count]
  say("moonshot", .array(counts.map(count)))
  say(
    "dangling",
    .bool(Mission.CrewMember(name: "nobody", role: "Cook").astronaut(in: astronauts) == nil))

  let listed: [OldAstronaut] = try load(OldAstronauts.self, arrayPath)
  let index = OldAstronaut.byID(listed)
  let seats = try load(OldMissions.self, missionsPath).flatMap(\.crew)
  say(
    "moonshot 2019",
    [count(listed.count), count(seats.compactMap { $0.astronaut(in: index) }.count)])
}

func useForums(_ path: String) throws {
  let groups: [ForumGroup] = try load(ForumList.self, path)
  let forums: [Forum] = groups.flatMap(\.forums)
  let (_, _): (String, String) = (groups[0].id, forums[0].id)
  let threads: [Int] = forums.compactMap(\.threadCount)
  let dates: [Date] = forums.compactMap(\.createdAt)
  say(
    "forums",
    [
      count(forums.count), count(threads.count), count(dates.count),
      count(forums.compactMap(\.fgroup).count),
    ])
}
