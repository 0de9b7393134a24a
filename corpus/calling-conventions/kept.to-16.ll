declare webkit_jscc void @script()
declare fastcc void @quick(i32)
