import DecantSchema

extension ScreenPlan {
  /// This plan, with the tabs, types and calls that only a later one has.
  func adding(_ later: ScreenPlan) -> ScreenPlan {
    var plan = self
    for tab in later.tabs ?? [] where tabs?.contains(where: tab.overlaps) == false {
      plan.tabs?.append(tab)
    }
    plan.types.merge(later.types) { own, new in
      var roles = own
      roles.opens = own.opens ?? new.opens
      roles.lists += new.lists.filter { list in
        !own.lists.contains { $0.title == list.title || $0.source.call == list.source.call }
      }
      return roles
    }
    return plan
  }
}

extension ScreenPlan.Tab {
  fileprivate func overlaps(_ other: Self) -> Bool {
    title == other.title || (load ?? search)?.call == (other.load ?? other.search)?.call
  }
}
