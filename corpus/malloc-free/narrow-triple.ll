target triple = "powerpc-apple-darwin8"

define i8* @f() {
  %p = malloc i8, i32 3
  ret i8* %p
}
