import DecantLoading

/// What the screens load through, and what finds their pictures and sounds.
public final class LoadedData: Sendable {
  let origin: DataOrigin
  let client: Recipes
  let media: MediaFolder

  public init(from origin: DataOrigin) {
    self.origin = origin
    let live = Recipes(baseURL: origin.baseURL, loader: origin.loader)
    client = origin.usesSamples ? .sample : live
    media = MediaFolder(origin.folder)
  }
}
