; No item and no instruction needs a line of its own, or has to keep to one.
@g = global i8* null
  "key"="value"
define void @f(i8* %p) { %a = alloca i8*, i32 u0x2, %q = load i8*, i8** %a store i8 0, i8* %p store i8 1, i8* %p ret void uselistorder i8* %p, { 1, 0 } }
