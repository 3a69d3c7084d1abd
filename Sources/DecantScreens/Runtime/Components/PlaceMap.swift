import MapKit
import SwiftUI

struct PlaceMap: View {
  let place: MapPlace
  let name: String

  var body: some View {
    let center = CLLocationCoordinate2D(latitude: place.latitude, longitude: place.longitude)
    let region = MKCoordinateRegion(
      center: center, latitudinalMeters: 5000, longitudinalMeters: 5000)
    TitledSection(title: "Place") {
      Map(initialPosition: .region(region)) {
        Marker(name, coordinate: center)
      }
      .id(place)
      .frame(height: 220)
      .clipShape(RoundedRectangle(cornerRadius: Theme.cornerRadius))
      Text(place.text)
        .foregroundStyle(.secondary)
        .textSelection(.enabled)
    }
  }
}
