%handle = type opaque
@callback = external global void (%handle, label)*
@wide = external global i9000000*
