/// A property of a model, such as `Meal.servings`.
final class Site: Sendable {
  let name: String
  let isOptional: Bool

  init(owner: String, property: String, isOptional: Bool) {
    (name, self.isOptional) = ("\(owner).\(property)", isOptional)
  }
}
