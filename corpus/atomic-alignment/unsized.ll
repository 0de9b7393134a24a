%T = type opaque
define void @f(%T* %p) {
  %v = load atomic %T* %p seq_cst
  ret void
}
