%hidden = type opaque
declare void @opaque(ptr byval)
declare void @unsized(%hidden* byval)
