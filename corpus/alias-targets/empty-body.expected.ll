declare void @elsewhere()
@user = global ptr @elsewhere
