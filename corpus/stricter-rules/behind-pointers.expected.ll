%handle = type opaque
@callback = external global ptr
@wide = external global ptr
