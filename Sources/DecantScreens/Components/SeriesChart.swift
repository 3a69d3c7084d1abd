import Charts
import DecantDisplay
import SwiftUI

/// Figures over time, one at a time, since each has a scale of its own. It takes no room without
/// points.
struct SeriesChart: View {
  let points: [ChartPoint]
  @State private var chosen: String?

  var body: some View {
    let names = points.seriesNames
    if points.count > names.count, let name = names.first(where: { $0 == chosen }) ?? names.first {
      VStack(alignment: .leading, spacing: 8) {
        if names.count > 1 {
          Picker("Figure", selection: Binding(get: { name }, set: { chosen = $0 })) {
            ForEach(names, id: \.self) { Text($0).tag($0) }
          }
          .pickerStyle(.menu)
        } else {
          Text(name)
            .font(.headline)
        }
        Chart(points.line(of: name), id: \.self) { point in
          LineMark(x: .value("Time", point.time), y: .value(name, point.value))
        }
        .chartYScale(domain: .automatic(includesZero: false))
        .frame(height: 180)
      }
    }
  }
}
