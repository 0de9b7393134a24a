declare void @f(%handle)

%handle = type opaque
