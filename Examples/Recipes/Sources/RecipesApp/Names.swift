import RecipesData

// These settle which type a name means, where a model and a framework both have it.
typealias Category = RecipesData.Category
typealias Drink = RecipesData.Drink
typealias Ingredient = RecipesData.Ingredient
typealias Meal = RecipesData.Meal
typealias MealSummary = RecipesData.MealSummary
typealias Recipes = RecipesData.Recipes
