%list = type { i32, \2* }
@unknown = external global opaque
@other = external global { i8, opaque }

define void @f(\1* %self, { i32, \2 } addrspace(1)* %far, opaque* %handle) {
  %again = load \1* %self
  %node = load { i32, \2 } addrspace(1)* %far
  ret void
}
