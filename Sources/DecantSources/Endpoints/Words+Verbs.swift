import DecantSchema

extension Words {
  private static let verbs = Set(
    words: """
      accept activate add apply approve archive assign attach authenticate authorize ban calculate \
      cancel capture change check checkout clear clone close complete confirm connect contains convert \
      copy create deactivate decline delete detach disable disconnect discover dismiss download \
      duplicate edit enable estimate execute export fetch filter find finish follow fork generate get \
      import insert invite join leave like list lock login logout lookup mark merge move mute pause pay \
      pin play publish query refresh register reject remove rename renew reopen reorder replace resend \
      reset resolve restart restore resume retry revoke run save search send set share signin signout \
      signup start stop submit subscribe sync toggle translate unarchive unblock unfollow unlike unlock \
      unmute unpin unpublish unsubscribe update upload upsert validate verify vote
      """)

  /// Whether it tells the server to do something. `file_uploads` and `check-runs` are things.
  package var startsWithVerb: Bool { first.map(Self.verbs.contains) == true }

  package func droppingFirst() -> Words { Words(spelled: spelled.dropFirst()) }
}
