@far = global i8 0, code_model "large"
@signed = global ptr ptrauth (ptr @far, i32 0)
declare preserve_nonecc void @next()
