import CookbookData
import SwiftUI

struct MainScreen: View {
  let data: LoadedData
  let query: String

  var body: some View {
    RecordList(records: data.records, query: query) { RecipeDetails(recipe: $0) }
  }
}
