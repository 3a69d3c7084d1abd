import DecantDisplay
import MapKit
import SwiftUI

struct PlaceMap: View {
  let place: MapPlace?
  let name: String

  var body: some View {
    if let place {
      let center = CLLocationCoordinate2D(latitude: place.latitude, longitude: place.longitude)
      let region = MKCoordinateRegion(
        center: center, latitudinalMeters: 5000, longitudinalMeters: 5000)
      Section("Place") {
        Map(initialPosition: .region(region)) {
          Marker(name, coordinate: center)
        }
        .id(place)
        .frame(height: 220)
        Text(place.text).foregroundStyle(.secondary).textSelection(.enabled)
      }
    }
  }
}
