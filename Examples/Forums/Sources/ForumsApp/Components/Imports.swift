// The linked components lack the import that `decant app` writes into its copies.
@_exported import ForumsData
