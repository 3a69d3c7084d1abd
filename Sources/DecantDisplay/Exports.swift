// What the apps of `decant app` have in common and nobody would edit: values as text, search,
// assets and the state of a list. It has no views, so it builds and is tested anywhere. A page is
// made with the same code, and so shows the same.

@_exported import DecantLoading
