%T = type { i8 }
define%T*@id(%T*%p, [2 x%T*]*%q) {
  %r = getelementptr%T*%p,i32 1
  %v = load[2 x%T*]*%q
  ret%T*%r
}
