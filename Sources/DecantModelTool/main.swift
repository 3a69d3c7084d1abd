// What the build plugin runs: `decant generate SCHEMA -o FILE`, and nothing else, so that an app's
// first build does not compile the rest of the tool.

import DecantCodegen
import DecantJSON
import DecantSchema
import Foundation

func fail(_ message: String) -> Never {
  FileHandle.standardError.write(Data("\(message)\n".utf8))
  exit(2)
}

let arguments = CommandLine.arguments
guard arguments.count == 3 else { fail("usage: DecantModelTool SCHEMA OUTPUT") }
do {
  let data = try Data(contentsOf: URL(filePath: arguments[1]))
  let models = ModelGenerator(try SchemaFile.read(data, sourceName: arguments[1]))
  let text = ClientGenerator(models)?.singleFile ?? models.singleFile
  try Data(text.utf8).write(to: URL(filePath: arguments[2]), options: .atomic)
} catch let error as DecantError {
  fail(error.diagnostic)
} catch let error as SchemaError {
  fail(error.description)
} catch {
  fail("\(arguments[1]): error: \(error.localizedDescription)")
}
